package main

import (
	"fmt"
	"slices"

	"terraform-provider-intersight/codegen/api"
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

// An object is a class as one place in a configuration spells it.
type object struct {
	class *tables.Class
	// json is set inside additional_properties, where keys have the API's names.
	json bool
	// base is set on a subtype, whose object holds only what it adds to that class.
	base *tables.Class
}

func (o object) nameOf(f engine.FieldFacts) string {
	if o.json {
		return f.Name
	}
	return f.Attribute
}

func (o object) anchor() string {
	if o.base != nil {
		return anchor(o.class.Name, "as", o.base.Name)
	}
	return anchor(o.class.Name, when(o.json, "json"))
}

// A section describes one object.
type section struct {
	Class, Anchor, Summary string
	JSON                   bool
	// Base names the class that a subtype extends.
	Base                string
	Arguments, ReadOnly table
	// Hidden has the keys that are no attribute.
	Hidden table
	// Subtypes link to their sections, if they have keys of their own.
	Subtypes []string
}

// fields returns what the object has beyond its base and what all objects have.
func (p *page) fields(o object) []engine.FieldFacts {
	return slices.DeleteFunc(p.engine.DescribeFields(o.class), func(f engine.FieldFacts) bool {
		common := o.class.Name != api.BaseMo && tables.Find(api.BaseMo).Property(f.Name) == f.Property
		return common || f.Name == "ClassId" || f.Name == "ObjectType" || o.base.Property(f.Name) == f.Property
	})
}

func (p *page) section(o object) section {
	s := section{Class: o.class.Name, Anchor: o.anchor(), JSON: o.json, Summary: p.summary(o.class)}
	if o.base != nil {
		s.Base = o.base.Name
	}
	for _, f := range p.fields(o) {
		switch {
		case f.Is(tables.Hidden) && !o.json:
			s.Hidden = append(s.Hidden, p.fieldRow(object{class: o.class, json: true}, f))
		case f.Is(tables.ReadOnly) && p.kind == resources:
			s.ReadOnly = append(s.ReadOnly, p.fieldRow(o, f))
		default:
			s.Arguments = append(s.Arguments, p.fieldRow(o, f))
		}
	}
	if concrete := o.class.Concrete(); o.base == nil && !o.class.IsA(api.BaseMo) && !slices.Equal(concrete, []*tables.Class{o.class}) {
		for _, class := range concrete {
			subtype, name := object{class: class, json: true, base: o.class}, code(class.Name)
			if len(p.fields(subtype)) > 0 {
				name = p.linkTo(subtype)
			}
			s.Subtypes = append(s.Subtypes, name)
		}
	}
	return s
}

// linkTo returns a link to the object's section, which the page then has to have.
func (p *page) linkTo(o object) string {
	if !slices.Contains(p.linked, o) {
		p.linked = append(p.linked, o)
	}
	return fmt.Sprintf("[%s](#%s)", code(o.class.Name), o.anchor())
}

// linkedSections describes the objects that the page has linked to, and those that they link to in turn.
func (p *page) linkedSections() []section {
	var sections []section
	for len(sections) < len(p.linked) {
		sections = append(sections, p.section(p.linked[len(sections)]))
	}
	return sections
}
