package simulator

import (
	"fmt"
	"maps"
	"time"

	"terraform-provider-intersight/provider/tables"
)

// Seed stores an object of any class, whatever the rules say, and returns its Moid.
// It keeps properties that the class does not have, and a given Moid, whose
// earlier holder it replaces. It panics if the API has no such class.
func (s *Server) Seed(class string, properties Object) (moid string) {
	a := s.account
	defer a.enter()()
	c := a.class(class)
	if c == nil {
		panic(fmt.Sprintf("simulator: the API has no class %q", class))
	}
	if earlier := a.shelf(c)[moidOf(properties)]; earlier != nil {
		a.evict(earlier)
	}
	o := a.add(class, copyJSON(properties))
	if properties["ConfigContext"] == nil {
		a.startAtRest(o)
	}
	return o.moid
}

// Get returns a copy of an object as it is stored, secrets included, or nil if it is gone.
func (s *Server) Get(moid string) Object {
	a := s.account
	defer a.enter()()
	if o := a.find(baseObject, moid); o != nil {
		return copyJSON(a.snapshot(o))
	}
	return nil
}

// All returns copies of the objects of a class, oldest first.
func (s *Server) All(class string) []Object {
	a := s.account
	defer a.enter()()
	var all []Object
	if c := a.class(class); c != nil {
		for _, o := range a.instances(c) {
			all = append(all, copyJSON(a.snapshot(o)))
		}
	}
	return all
}

// Named returns a copy of the oldest object of a class with that name, or nil.
func (s *Server) Named(class, name string) Object {
	a := s.account
	defer a.enter()()
	for _, o := range a.named[name].sorted() {
		if o.class.isA(class) {
			return copyJSON(a.snapshot(o))
		}
	}
	return nil
}

// Edit changes an object as someone else might, whatever the rules say. The deployed
// profiles that it affects are Pending-changes at once. It panics if the object is gone.
func (s *Server) Edit(moid string, properties Object) {
	a := s.account
	defer a.enter()()
	o := a.find(baseObject, moid)
	if o == nil {
		panic(fmt.Sprintf("simulator: no object has the Moid %q", moid))
	}
	w := &write{class: o.class, target: o, old: a.snapshot(o), changes: a.complete(o.class, copyJSON(properties))}
	a.store(o, w.changes)
	if properties["ConfigContext"] == nil {
		for _, profile := range a.affectedProfiles(w) {
			a.settle(profile, a.noteChange(profile))
		}
	}
}

// Remove deletes an object and its children, whatever the rules say.
func (s *Server) Remove(moid string) {
	a := s.account
	defer a.enter()()
	if o := a.find(baseObject, moid); o != nil {
		a.remove(o)
	}
}

// Runs returns how many creates of a class took effect, stored or not.
func (s *Server) Runs(class string) int {
	defer s.account.enter()()
	return s.account.runs[class]
}

// Deployments returns how many deployments of a profile have started.
func (s *Server) Deployments(moid string) int { return s.progress(moid).deployments }

// Reboots returns how many activations of a profile have started.
func (s *Server) Reboots(moid string) int { return s.progress(moid).reboots }

func (s *Server) progress(moid string) progress {
	defer s.account.enter()()
	if o := s.account.objects[moid]; o != nil {
		return o.progress
	}
	return progress{}
}

// FailWorkflows makes the workflows that start from now on fail for that reason; "" stops that.
func (s *Server) FailWorkflows(reason string) {
	defer s.account.enter()()
	s.account.workflowFailure = reason
}

// SetStep sets how long validation or a workflow takes, also for those under way.
func (s *Server) SetStep(step time.Duration) {
	defer s.account.enter()()
	s.account.step = step
}

// complete gives unchecked values the form of stored ones: nested objects filled,
// references spelled out and secrets flagged.
func (a *account) complete(c *class, values Object) Object {
	completed := make(Object, len(values))
	for name, value := range values {
		completed[name] = value
		if p := c.properties[name]; p != nil && (p.Kind == tables.Object || p.Kind == tables.Reference) {
			completed[name] = mapMembers(value, func(member any) any { return a.completeMember(p, member) })
		}
	}
	flags := secretFlags(c, values)
	maps.Copy(flags, completed)
	return flags
}

func (a *account) completeMember(p *tables.Property, member any) any {
	given, ok := member.(Object)
	if !ok {
		return member
	}
	c := a.typeOf(p, given)
	switch {
	case c == nil:
		return member
	case p.Kind == tables.Object:
		return overlay(c.blank, a.complete(c, given))
	}
	if target := a.find(c.Name, moidOf(given)); target != nil {
		c = target.class
	}
	return overlay(a.refTo(c, moidOf(given)), given)
}
