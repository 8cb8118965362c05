// Package api is our description of the Intersight API: the facts that the
// provider needs, as openapi/ holds them.
package api

import (
	"iter"
	"maps"
	"slices"
)

// Classes that the API gives a special meaning.
const (
	BaseMo = "mo.BaseMo"
	MoRef  = "mo.MoRef"
)

// A Description holds every class by name, such as "ntp.Policy".
type Description map[string]*Class

// A Class is a managed object class or a complex type.
type Class struct {
	Prose    string `yaml:"description,omitempty"`
	Parent   string `yaml:"parent,omitempty"`
	Abstract bool   `yaml:"abstract,omitempty"`
	// Collection is the path below /api/v1/, such as "ntp/Policies".
	Collection string      `yaml:"collection,omitempty"`
	Operations []Operation `yaml:"operations,omitempty,flow"`
	// Properties holds those that the class adds or overrides.
	Properties map[string]*Property `yaml:"properties,omitempty"`
}

// An Operation is a request that the API offers for a class.
type Operation string

// The operations.
const (
	List   Operation = "list"
	Get    Operation = "get"
	Create Operation = "create"
	Update Operation = "update"
	Delete Operation = "delete"
)

// Operations lists the operations in the order in which they are written.
var Operations = []Operation{List, Get, Create, Update, Delete}

// Can reports whether the API offers the operation for the class.
func (c *Class) Can(op Operation) bool { return slices.Contains(c.Operations, op) }

// Sorted yields a map's entries by name, so that output is deterministic.
func Sorted[V any](m map[string]V) iter.Seq2[string, V] {
	return func(yield func(string, V) bool) {
		for _, name := range slices.Sorted(maps.Keys(m)) {
			if !yield(name, m[name]) {
				return
			}
		}
	}
}

// Properties returns the declared and the inherited properties of a class.
func (d Description) Properties(class string) map[string]*Property {
	c := d[class]
	if c == nil {
		return map[string]*Property{}
	}
	properties := d.Properties(c.Parent)
	maps.Copy(properties, c.Properties)
	return properties
}

// All yields every declared property in order, under a name like "ntp.Policy.Enabled".
func (d Description) All() iter.Seq2[string, *Property] {
	return func(yield func(string, *Property) bool) {
		for class, c := range Sorted(d) {
			for name, p := range Sorted(c.Properties) {
				if !yield(class+"."+name, p) {
					return
				}
			}
		}
	}
}

// declared returns the property with a name like "ntp.Policy.Enabled", or nil.
func (d Description) declared(qualified string) *Property {
	class, name := Split(qualified)
	if d[class] == nil {
		return nil
	}
	return d[class].Properties[name]
}
