package simulator

import (
	"maps"
	"slices"

	"terraform-provider-intersight/provider/tables"
)

// individual names what is never copied from one object to another.
var individual = []string{
	"ClassId", "ObjectType", "Moid", "Owners", "Name", "Organization", "SrcTemplate", "Profiles", "Profile", "OverriddenList",
	"Action", "ActionParams", "ScheduledActions", "TemplateActions", "ConfigContext",
	"DeployedPolicies", "PartiallyDeployedPolicies", "RemovedPolicies",
	"AssignedServer", "AssignedChassis", "AssignedSwitch", "ServerAssignmentMode", "Reservations",
}

// copyable returns the source's values for the writable properties that both classes have.
func (a *account) copyable(source *object, target *class) Object {
	values := Object{}
	for name, p := range target.properties {
		if !source.class.has(name) || p.Is(tables.ReadOnly|tables.CreateOnly) || slices.Contains(individual, name) ||
			name == "Type" && target.isA("policy.AbstractProfile") {
			continue
		}
		if p.Is(tables.Relationship) && (name == target.kinship.parent || name == a.class(p.Class).kinship.listedIn) {
			continue
		}
		values[name] = source.get(name)
	}
	if isInterface(target) && isTemplate(source.class) && !isTemplate(target) && source.text("SwitchId") != "None" {
		values[switchID] = source.get("SwitchId")
	}
	values["Tags"] = slices.DeleteFunc(slices.Clone(asList(values["Tags"])), isSystemTag)
	if !a.MergeCopiesTags {
		delete(values, "Tags")
	}
	maps.Copy(values, secretFlags(target, values))
	return values
}

func (a *account) runMerger(request Object, trace string) []response {
	return a.eachTarget(request, trace, func(source *object, given Object) (*object, error) {
		target, err := a.operand("Targets", given)
		if err != nil {
			return nil, err
		}
		return target, a.merge(source, target, request["MergeAction"] == "Replace", asObject(request["TargetConfig"]))
	})
}

// merge copies the source onto the target, and then the extra values. Unless it replaces, it skips what is empty.
func (a *account) merge(source, target *object, replace bool, extra Object) error {
	w, err := a.decodeWrite(target.class, target, extra, false)
	if err != nil {
		return err
	}
	values := a.copyable(source, target.class)
	if !replace {
		maps.DeleteFunc(values, func(name string, value any) bool {
			return isEmpty(value) && name != "PolicyBucket" || w.class.flagged(name, tables.ReadOnly) && value == false
		})
		if bucket, ok := values["PolicyBucket"].([]any); ok && !a.MergeDropsPolicies {
			values["PolicyBucket"] = mergeBuckets(asList(target.get("PolicyBucket")), bucket)
		}
	}
	if a.MergeAttaches && instanceClasses[source.class.Name] == target.class.Name && target.get("SrcTemplate") == nil {
		values["SrcTemplate"] = a.ref(source)
	}
	_, err = a.commitCopy(w, source, values)
	return err
}

// commitCopy commits the source's values, under those that the write already has.
func (a *account) commitCopy(w *write, source *object, values Object) (*object, error) {
	given := w.changes
	w.changes, w.byService = maps.Clone(given), true
	inherit(w, source, values)
	maps.Copy(w.changes, given)
	return a.commit(w)
}

// mergeBuckets adds the source's policies to the target's, in place of any of the same class.
func mergeBuckets(target, source []any) []any {
	kept := slices.DeleteFunc(slices.Clone(target), func(mine any) bool {
		return slices.ContainsFunc(source, func(theirs any) bool { return asObject(mine)["ObjectType"] == asObject(theirs)["ObjectType"] })
	})
	return append(kept, source...)
}
