package simulator

import (
	"maps"
	"reflect"
	"slices"

	"terraform-provider-intersight/provider/tables"
)

// A write is a create or an update whose values are each valid.
type write struct {
	class   *class
	target  *object // nil for a create
	old     Object  // every value from before; the defaults for a create
	changes Object
	// byService marks a merge or a clone, which may set what a template owns.
	byService bool
	commands  commands
}

// get returns the value that the property has after the write.
func (w *write) get(name string) any {
	if value, ok := w.changes[name]; ok {
		return value
	}
	return w.old[name]
}

// alters reports whether the write gives any of the properties another value.
func (w *write) alters(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		value, ok := w.changes[name]
		return ok && !sameValue(w.class, name, value, w.old[name])
	})
}

// altersBesides reports whether the write alters any property but those.
func (w *write) altersBesides(names ...string) bool {
	for name := range w.changes {
		if !slices.Contains(names, name) && w.alters(name) {
			return true
		}
	}
	return false
}

func sameValue(c *class, name string, a, b any) bool {
	if c.flagged(name, tables.Relationship) {
		return maps.Equal(moidsOf(a), moidsOf(b))
	}
	return isEmpty(a) && isEmpty(b) || reflect.DeepEqual(a, b)
}

func (a *account) newWrite(c *class, target *object) *write {
	if target == nil {
		return &write{class: c, old: c.blank, changes: Object{}}
	}
	return &write{class: c, target: target, old: a.snapshot(target), changes: Object{}}
}

// commit applies the rules that span properties and objects, stores the write
// and sets off what follows from it. A refused write changes nothing.
func (a *account) commit(w *write) (*object, error) {
	w.commands = takeCommands(w)
	for _, step := range []func(*write) error{
		a.place, a.checkIdentity, a.applyTemplate, a.tag, a.normalise,
		checkUUID, checkResourcePool, checkRestart, a.checkBuckets, a.checkIdle, a.checkActions,
	} {
		if err := step(w); err != nil {
			return nil, err
		}
	}
	o := w.target
	if o == nil {
		o = a.insert(w.class, w.changes)
		a.runs[w.class.Name]++
		a.furnish(o)
	} else {
		a.store(o, w.changes)
	}
	a.syncInstances(o, w)
	a.advanceProfiles(o, w)
	a.startJob(o, w)
	return o, nil
}

// furnish adds what the service makes along with a new object.
func (a *account) furnish(o *object) {
	switch {
	case o.class.Name == organizationClass:
		a.addUserCatalog(o)
	case o.class.Name == "fabric.EthNetworkPolicy":
		a.addDefaultVLAN(o)
	case o.class.isA(baseProfile):
		a.startAtRest(o)
		a.addConfigResult(o)
	}
}
