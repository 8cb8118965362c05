package simulator

import (
	"slices"

	"terraform-provider-intersight/provider/tables"
)

// computed are the properties that follow from others, unless they were seeded.
var computed = []string{
	"DisplayNames", "PermissionResources", "Usage", "UsageCount", "SwitchProfilesCount", "TemplateSyncStatus", "ConfigContext",
}

// current returns the true value of a property.
func (a *account) current(o *object, name string) any {
	if value, ok := o.values[name]; ok || !o.class.has(name) {
		return value
	}
	switch {
	case name == "DisplayNames" && o.name() != "":
		return Object{"hierarchical": []any{o.name()}, "short": []any{o.name()}}
	case name == "PermissionResources" && o.values["Organization"] != nil:
		return members(o.values["Organization"])
	case (name == "Usage" || name == "UsageCount") && isTemplate(o.class):
		return number(len(a.referrers[o.moid][link{a.class(instanceClasses[o.class.Name]), "SrcTemplate"}]))
	case name == "SwitchProfilesCount":
		return number(len(a.children(o)))
	case name == "TemplateSyncStatus":
		return a.syncStatus(o)
	case name == "ConfigContext" && o.class.Name == clusterProfile:
		return a.clusterContext(o)
	}
	return o.class.blank[name]
}

// snapshot returns every true value of an object, secrets included.
func (a *account) snapshot(o *object) Object {
	all := overlay(o.class.blank, o.values)
	for _, name := range computed {
		if o.class.has(name) {
			all[name] = a.current(o, name)
		}
	}
	return all
}

// read returns the value that a client sees.
func (a *account) read(o *object, name string) any {
	value, stored := o.values[name]
	if !stored {
		return a.current(o, name)
	}
	without := func(hidden func(ref any) bool) any { return slices.DeleteFunc(slices.Clone(asList(value)), hidden) }
	switch {
	case o.class.flagged(name, tables.WriteOnly):
		return nil
	case name == shownOnce[o.class.Name]:
		return ""
	case name == "Organization" && a.WorkflowsHideOrganization && o.class.Name == workflowClass:
		return nil
	case name == "Profiles" && len(a.lagging) > 0:
		return without(func(ref any) bool { return a.lagging[mirrored{o.moid, moidOf(ref)}] })
	case name == "PolicyBucket" && a.HideFirmwarePolicy && isTemplate(o.class):
		return without(func(ref any) bool { return asObject(ref)["ObjectType"] == "firmware.Policy" })
	}
	return a.conceal(o.class.properties[name], value)
}

// render returns an object as a client sees it.
func (a *account) render(o *object) Object {
	shown := a.snapshot(o)
	for name := range o.values {
		if o.class.flagged(name, tables.WriteOnly) {
			delete(shown, name)
		} else {
			shown[name] = a.read(o, name)
		}
	}
	if a.OmitEmpty {
		return asObject(withoutEmpty(shown))
	}
	return shown
}
