package simulator

import (
	"slices"

	"terraform-provider-intersight/provider/tables"
)

// A link is a relationship property of a class.
type link struct {
	class *class
	name  string
}

// mirrored is an entry that the service added to a policy's Profiles.
type mirrored struct{ policy, profile string }

// Ref returns a reference to an object.
func Ref(class, moid string) Object {
	return Object{"ClassId": "mo.MoRef", "ObjectType": class, "Moid": moid}
}

// ref returns a reference as the service spells it.
func (a *account) ref(o *object) Object { return a.refTo(o.class, o.moid) }

func (a *account) refTo(c *class, moid string) Object {
	ref := Ref(c.Name, moid)
	ref["link"] = a.url + apiRoot + c.path + "/" + moid
	return ref
}

func moidOf(ref any) string { return asText(asObject(ref)["Moid"]) }

// moidsOf returns the Moids in a reference or a list of them.
func moidsOf(value any) map[string]bool {
	moids := map[string]bool{}
	for _, ref := range members(value) {
		moids[moidOf(ref)] = true
	}
	return moids
}

// follow returns what a reference points to, or nil.
func (a *account) follow(ref any) *object { return a.objects[moidOf(ref)] }

func (a *account) followAll(value any) []*object {
	var targets []*object
	for _, ref := range members(value) {
		if target := a.follow(ref); target != nil {
			targets = append(targets, target)
		}
	}
	return targets
}

// pointingAt returns the objects whose relationship of that name holds the Moid, oldest first.
func (a *account) pointingAt(moid, name string) []*object {
	var found []*object
	for l, objects := range a.referrers[moid] {
		if l.name == name {
			for o := range objects {
				found = append(found, o)
			}
		}
	}
	slices.SortFunc(found, byAge)
	return found
}

// inverse returns the property of the target that is the other view of the link, or "".
func (l link) inverse(target *class) string {
	listsProfiles := func(policy, profile *class) bool {
		p := policy.properties["Profiles"]
		return p != nil && (p.Class == baseProfile || p.Class == "fabric.BaseSwitchProfile") &&
			policy.isA(basePolicy) && profile.isA(p.Class)
	}
	switch {
	case l.name == "PolicyBucket" && listsProfiles(target, l.class):
		return "Profiles"
	case l.name == "Profiles" && listsProfiles(l.class, target):
		return "PolicyBucket"
	case l.name == l.class.kinship.parent && target.has(l.class.kinship.listedIn):
		return l.class.kinship.listedIn
	case l.name == target.kinship.listedIn && target.has(target.kinship.parent):
		return target.kinship.parent
	}
	return ""
}

// relink sets a relationship and its inverse. Members that stay keep their order, and new ones go last.
func (a *account) relink(o *object, name string, value any) {
	l := link{o.class, name}
	before := members(o.values[name])
	had, wanted := moidsOf(before), moidsOf(value)
	kept := slices.DeleteFunc(append([]any{}, before...), func(ref any) bool { return !wanted[moidOf(ref)] })
	added := slices.DeleteFunc(slices.Clone(members(value)), func(ref any) bool { return had[moidOf(ref)] })
	if o.class.flagged(name, tables.Array) {
		kept = append(kept, added...)
		value = kept
	}
	a.put(o, name, value)

	for moid := range had {
		if wanted[moid] {
			continue
		}
		removeFrom(a.referrers[moid], l, o)
		if target := a.objects[moid]; target != nil {
			a.unlink(target, l.inverse(target.class), o.moid)
		}
	}
	for _, ref := range added {
		a.noteLink(o, name, moidOf(ref))
		if target := a.follow(ref); target != nil {
			a.mirror(target, l.inverse(target.class), o)
		}
	}
}

func (a *account) noteLink(o *object, name, moid string) {
	if a.referrers[moid] == nil {
		a.referrers[moid] = map[link]objectSet{}
	}
	addTo(a.referrers[moid], link{o.class, name}, o)
}

func (a *account) linked(o *object, name, moid string) bool {
	_, ok := a.referrers[moid][link{o.class, name}][o]
	return ok
}

// mirror makes the relationship of o hold the target, without going through a list that may be long.
func (a *account) mirror(o *object, name string, target *object) {
	switch {
	case name == "" || a.linked(o, name, target.moid):
	case o.class.flagged(name, tables.Array):
		a.put(o, name, append(asList(o.values[name]), a.ref(target)))
		a.noteLink(o, name, target.moid)
		if entry := (mirrored{o.moid, target.moid}); a.LaggingMirror && name == "Profiles" {
			a.lagging[entry] = true
			a.later(func() { delete(a.lagging, entry) })
		}
	default:
		a.relink(o, name, a.ref(target))
	}
}

// unlink takes the Moid out of one side of a relationship.
func (a *account) unlink(o *object, name, moid string) {
	if !a.linked(o, name, moid) {
		return
	}
	removeFrom(a.referrers[moid], link{o.class, name}, o)
	if list, ok := o.values[name].([]any); ok {
		at := slices.IndexFunc(list, func(ref any) bool { return moidOf(ref) == moid })
		a.put(o, name, append(append(make([]any, 0, len(list)), list[:at]...), list[at+1:]...))
	} else {
		a.put(o, name, nil)
	}
}

// mirrorEarlierLinks serves objects that were seeded before what they point to.
func (a *account) mirrorEarlierLinks(o *object) {
	for l, objects := range a.referrers[o.moid] {
		if inverse := l.inverse(o.class); inverse != "" {
			for _, referrer := range objects.sorted() {
				a.mirror(o, inverse, referrer)
			}
		}
	}
}
