package simulator

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"terraform-provider-intersight/provider/tables"
)

// An object is a managed object.
type object struct {
	class  *class
	moid   string
	serial int
	// values holds what was set. A value is replaced, never changed in place, so
	// objects can share one and a response can be encoded outside the lock.
	values     Object
	unreadable bool
	progress   progress
}

func (o *object) get(name string) any {
	if value, ok := o.values[name]; ok {
		return value
	}
	return o.class.blank[name]
}

func (o *object) text(name string) string { return asText(o.get(name)) }

func (o *object) name() string { return o.text("Name") }

func byAge(a, b *object) int { return cmp.Compare(a.serial, b.serial) }

type objectSet map[*object]struct{}

func (s objectSet) sorted() []*object { return slices.SortedFunc(maps.Keys(s), byAge) }

func addTo[K comparable](index map[K]objectSet, key K, o *object) {
	if index[key] == nil {
		index[key] = objectSet{}
	}
	index[key][o] = struct{}{}
}

func removeFrom[K comparable](index map[K]objectSet, key K, o *object) {
	if delete(index[key], o); len(index[key]) == 0 {
		delete(index, key)
	}
}

// newMoid returns Moids in ascending order, as the service does.
func (a *account) newMoid() string {
	a.serial++
	return fmt.Sprintf("%s%08x", a.moidPrefix, a.serial)
}

func (a *account) shelf(c *class) map[string]*object {
	if c.has("SourceObjectType") && c.has("InventoryParent") {
		return a.summaries
	}
	return a.objects
}

// find returns the object if it is of that class, or of one that descends from it.
func (a *account) find(class, moid string) *object {
	for _, o := range []*object{a.objects[moid], a.summaries[moid]} {
		if o != nil && o.class.isA(class) {
			return o
		}
	}
	return nil
}

func (a *account) exists(o *object) bool { return a.shelf(o.class)[o.moid] == o }

// instances returns the objects of a class and its descendants, oldest first, for reading only.
func (a *account) instances(c *class) []*object {
	if !c.Abstract && len(c.Concrete()) <= 1 {
		return c.objects
	}
	var all []*object
	for _, other := range a.classes {
		if other.isA(c.Name) {
			all = append(all, other.objects...)
		}
	}
	slices.SortFunc(all, byAge)
	return all
}

// insert stores a new object, under no rule but that links are mirrored.
func (a *account) insert(c *class, values Object) *object {
	fresh := a.newMoid()
	o := &object{class: c, moid: cmp.Or(moidOf(values), fresh), serial: a.serial}
	o.values = Object{"CreateTime": a.timestamp(), "ModTime": a.timestamp()}
	a.shelf(c)[o.moid] = o
	c.objects = append(c.objects, o)
	a.set(o, values)
	o.values["Moid"] = o.moid
	a.mirrorEarlierLinks(o)
	return o
}

// add stores an object that the service makes by itself.
func (a *account) add(class string, values Object) *object {
	c := a.class(class)
	return a.insert(c, a.complete(c, values))
}

// store changes an object, under no rule but that links are mirrored.
func (a *account) store(o *object, changes Object) {
	o.values["ModTime"] = a.timestamp()
	a.set(o, changes)
	if summary := a.summaries[o.moid]; summary != nil && summary != o {
		a.store(summary, summarised(summary.class, changes))
	}
}

func (a *account) set(o *object, values Object) {
	for name, value := range values {
		if o.class.flagged(name, tables.Relationship) {
			a.relink(o, name, value)
		} else {
			a.put(o, name, value)
		}
	}
}

// report stores those of the values that the object's class has. It is how the service reports on its own work.
func (a *account) report(o *object, values Object) {
	values = a.complete(o.class, values)
	maps.DeleteFunc(values, func(name string, _ any) bool { return !o.class.has(name) })
	if a.exists(o) {
		a.store(o, values)
	}
}

// put sets one value, and keeps the indexes of names and identities.
func (a *account) put(o *object, name string, value any) {
	if name == "Name" || slices.Contains(o.class.identity, name) {
		a.unindex(o)
		defer a.index(o)
	}
	o.values[name] = value
}

func (a *account) index(o *object) {
	addTo(a.named, o.name(), o)
	if key := identityKey(o.class, o.get); key != "" {
		a.identities[key] = o
	}
}

func (a *account) unindex(o *object) {
	removeFrom(a.named, o.name(), o)
	if key := identityKey(o.class, o.get); a.identities[key] == o {
		delete(a.identities, key)
	}
}

// evict takes an object out of the store, and leaves what points to it.
func (a *account) evict(o *object) {
	for name, value := range o.values {
		if o.class.flagged(name, tables.Relationship) {
			for moid := range moidsOf(value) {
				removeFrom(a.referrers[moid], link{o.class, name}, o)
			}
		}
	}
	a.unindex(o)
	delete(a.shelf(o.class), o.moid)
	at, _ := slices.BinarySearchFunc(o.class.objects, o, byAge)
	o.class.objects = slices.Delete(o.class.objects, at, at+1)
}
