package simulator

import (
	"cmp"

	"terraform-provider-intersight/provider/tables"
)

func (a *account) runCloner(request Object, trace string) []response {
	return a.eachTarget(request, trace, func(source *object, given Object) (*object, error) {
		c := a.class(cmp.Or(asText(given["ObjectType"]), source.class.Name))
		if c == nil || !c.Can(tables.Create) {
			return nil, invalid("simulator_wrong_target_type", "A '%v' cannot be created.", given["ObjectType"])
		}
		w, err := a.decodeWrite(c, nil, given, true)
		if err != nil {
			return nil, err
		}
		return a.clone(w, source, cloning{
			excluded: asList(request["ExcludeProperties"]),
			deep:     request["Source"] != nil,
			renew:    request["ReferencePolicy"] == "CreateNew",
			suffix:   cmp.Or(asText(request["ReferenceNameSuffix"]), "_CLONE"),
		})
	})
}

// cloning says how much a clone takes along.
type cloning struct {
	excluded []any
	deep     bool   // the source's children too
	renew    bool   // copies of its policies, not the policies themselves
	suffix   string // for the names of those copies
}

// clone commits a create on top of the source's values. What is cloned from its template is attached to it.
func (a *account) clone(w *write, source *object, how cloning) (*object, error) {
	values := a.copyable(source, w.class)
	for name := range w.class.properties {
		if name != "Moid" && source.class.has(name) && w.class.flagged(name, tables.CreateOnly) {
			values[name] = source.get(name)
		}
	}
	for _, name := range how.excluded {
		delete(values, asText(name))
	}
	derived := instanceClasses[source.class.Name] == w.class.Name
	if derived {
		values["SrcTemplate"] = a.ref(source)
	}
	if how.renew && values["PolicyBucket"] != nil {
		var bucket []any
		for _, policy := range a.followAll(values["PolicyBucket"]) {
			copied, err := a.cloneAs(policy.class, policy, Object{"Name": policy.name() + how.suffix}, how)
			if err != nil {
				return nil, err
			}
			bucket = append(bucket, a.ref(copied))
		}
		values["PolicyBucket"] = bucket
	}
	o, err := a.commitCopy(w, source, values)
	if err != nil {
		return nil, err
	}
	return o, a.cloneChildren(source, o, derived, how)
}

func (a *account) cloneChildren(source, clone *object, derived bool, how cloning) error {
	for i, child := range a.children(source) {
		c, own := child.class, Object{}
		switch {
		case derived && isTemplate(c):
			c = a.class(instanceClasses[c.Name])
			own["Name"] = clone.name() + "-" + string(rune('A'+i))
			if side := child.text("SwitchId"); side == "A" || side == "B" {
				own["Name"] = clone.name() + "-" + side
			}
		case !how.deep || clone.class != source.class || !c.Can(tables.Create) || c.isA("pool.Reservation") || a.isDefaultVLAN(child):
			continue
		case c.has("Name"):
			own["Name"] = child.name()
		}
		own[c.kinship.parent] = a.ref(clone)
		if _, err := a.cloneAs(c, child, own, cloning{deep: how.deep}); err != nil {
			return err
		}
	}
	a.assignSwitches(clone)
	return nil
}

func (a *account) cloneAs(c *class, source *object, own Object, how cloning) (*object, error) {
	w := a.newWrite(c, nil)
	w.changes = own
	return a.clone(w, source, how)
}
