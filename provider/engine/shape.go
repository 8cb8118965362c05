package engine

import (
	"encoding/json"
	"slices"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

// The names that every object shares.
const (
	extras        = "additional_properties"
	classID       = "class_id"
	objectType    = "object_type"
	moid          = "moid"
	selector      = "selector"
	modTime       = "mod_time"
	managedObject = "mo.BaseMo"
	moRef         = "mo.MoRef"
)

// A shape is a class with its overlays applied.
type shape struct {
	*tables.Class
	engine *Engine
	// fields are the properties that are Terraform attributes.
	fields []*field
	byName map[string]*field
}

// A field is a property with its overlays applied.
type field struct {
	*tables.Property
	engine      *Engine
	quirks      Quirks
	spellings   []schema.SchemaDiffSuppressFunc
	chosen      func(written, held client.Document) bool
	serverOwned func(member client.Document) bool
	// target is the class of an Object, or what a Reference points to.
	target *tables.Class
}

func (e *Engine) shapeOf(class *tables.Class) *shape {
	return e.shapes.get(class, func() *shape {
		properties := class.Properties()
		s := &shape{Class: class, engine: e, byName: make(map[string]*field, len(properties))}
		for _, p := range properties {
			f := e.newField(class, p)
			s.byName[p.Name] = f
			if !p.Is(tables.Hidden) {
				s.fields = append(s.fields, f)
			}
		}
		return s
	})
}

func (e *Engine) newField(class *tables.Class, p *tables.Property) *field {
	f := &field{Property: p, engine: e}
	target := p.Class
	for i := range e.overlays.Properties {
		o := &e.overlays.Properties[i]
		if !o.appliesTo(class, p) {
			continue
		}
		f.quirks |= o.Quirks
		if o.DiffSuppressFunc != nil {
			f.spellings = append(f.spellings, o.DiffSuppressFunc)
		}
		if o.Chosen != nil {
			f.chosen = o.Chosen
		}
		if o.ServerOwned != nil {
			f.serverOwned = o.ServerOwned
		}
		if o.Target != "" {
			target = o.Target
		}
	}
	if target != "" {
		f.target = tables.Find(target)
	}
	return f
}

func (f *field) has(q Quirks) bool { return f.quirks&q != 0 }

func (f *field) nests() bool { return nests(f.Property) }

func nests(p *tables.Property) bool { return p.Kind == tables.Object || p.Kind == tables.Reference }

// memberClass is the class whose attributes a nested block has.
func memberClass(p *tables.Property) *tables.Class {
	if p.Kind == tables.Reference {
		return tables.Find(moRef)
	}
	return tables.Find(p.Class)
}

func (f *field) members() *shape { return f.engine.shapeOf(memberClass(f.Property)) }

func isTypeTag(name string) bool { return name == "ClassId" || name == "ObjectType" }

// sendable reports whether the user's value for the field may go to the server.
func (f *field) sendable() bool { return !f.Is(tables.ReadOnly) && !isTypeTag(f.Name) }

func (f *field) isSet() bool {
	return f.Is(tables.Array) && (f.Kind == tables.Reference || f.has(Unordered))
}

// embeds reports whether the field holds managed objects in place, which their Moid points to.
func (f *field) embeds() bool { return f.Kind == tables.Object && f.target.IsA(managedObject) }

// zero is how state holds a value that is not set.
func (f *field) zero() any {
	if f.nests() || f.Is(tables.Array) {
		return []any{}
	}
	return f.convert(nil)
}

// initial is the value of a field that nobody has set.
func (f *field) initial() any {
	if !f.Is(tables.HasDefault) || f.Is(tables.Array) {
		return f.zero()
	}
	switch f.Kind {
	case tables.Bool:
		return f.Default == "true"
	case tables.Int, tables.Float:
		return json.Number(f.Default)
	default:
		return f.Default
	}
}

// typeOf returns the concrete class that the user means by a nested block, or
// "" if it does not say. Where only one is possible, what it says is ignored.
func (s *shape) typeOf(member Values) string {
	concrete := s.Concrete()
	if len(concrete) == 1 {
		return concrete[0].Name
	}
	inJSON := parseObject(member[extras])
	for _, given := range []any{member[objectType], member[classID], inJSON["ObjectType"], inJSON["ClassId"]} {
		if name := text(given); name != "" && name != moRef && !isAbstract(name) {
			return name
		}
	}
	if !s.Abstract {
		return s.Name
	}
	return ""
}

func isAbstract(name string) bool {
	class := tables.Find(name)
	return class != nil && class.Abstract
}

// subtype returns the shape of the named class, or s if the tables lack it.
func (s *shape) subtype(name string) *shape {
	if class := tables.Find(name); class != nil {
		return s.engine.shapeOf(class)
	}
	return s
}

// identity returns the fields that tell two objects in a list apart.
func (s *shape) identity() []*field {
	return slices.DeleteFunc(slices.Clone(s.fields), func(f *field) bool { return !f.has(Identifies) })
}
