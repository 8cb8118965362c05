package tables

import (
	"slices"
	"strings"
	"sync"
)

// All returns every class, sorted by name.
func All() []*Class { return classes }

// Find returns the named class, or nil.
func Find(name string) *Class {
	i, found := slices.BinarySearchFunc(classes, name, func(c *Class, name string) int {
		return strings.Compare(c.Name, name)
	})
	if !found {
		return nil
	}
	return classes[i]
}

// Properties returns the declared and the inherited properties.
func (c *Class) Properties() []*Property {
	var properties []*Property
	if parent := Find(c.Parent); parent != nil {
		properties = parent.Properties()
	}
	inherited := len(properties)
	for i := range c.Declared {
		p := &c.Declared[i]
		if at := slices.IndexFunc(properties[:inherited], func(q *Property) bool { return q.Name == p.Name }); at >= 0 {
			properties[at] = p
		} else {
			properties = append(properties, p)
		}
	}
	return properties
}

// Property returns the declared or inherited property with that API name, or nil.
func (c *Class) Property(name string) *Property {
	for ; c != nil; c = Find(c.Parent) {
		for i := range c.Declared {
			if c.Declared[i].Name == name {
				return &c.Declared[i]
			}
		}
	}
	return nil
}

// IsA reports whether the class is the named one or descends from it.
func (c *Class) IsA(ancestor string) bool {
	for ; c != nil; c = Find(c.Parent) {
		if c.Name == ancestor {
			return true
		}
	}
	return false
}

// Concrete returns the classes that a value of this class can have.
func (c *Class) Concrete() []*Class { return concrete()[c] }

var concrete = sync.OnceValue(func() map[*Class][]*Class {
	byAncestor := make(map[*Class][]*Class, len(classes))
	for _, c := range classes {
		for ancestor := c; ancestor != nil && !c.Abstract; ancestor = Find(ancestor.Parent) {
			byAncestor[ancestor] = append(byAncestor[ancestor], c)
		}
	}
	return byAncestor
})
