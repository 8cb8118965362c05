package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/codegen/api"
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

const (
	// maxTargets is how many classes a table names for one reference.
	maxTargets = 5
	// anyComplexType has a thousand subtypes, which no page lists.
	anyComplexType = "mo.BaseComplexType"
)

var scalarNames = map[tables.Kind]string{
	tables.String: "string", tables.Bool: "bool", tables.Int: "integer", tables.Float: "number", tables.Time: "time", tables.JSON: "JSON",
}

var addedTypeNames = map[schema.ValueType]string{
	schema.TypeString: "string", schema.TypeBool: "bool", schema.TypeInt: "integer", schema.TypeFloat: "number",
	schema.TypeList: "list of", schema.TypeSet: "set of", schema.TypeMap: "map of",
}

// fieldRow describes one property of an object.
func (p *page) fieldRow(o object, f engine.FieldFacts) row {
	r := row{name: code(o.nameOf(f)), kind: p.typeOf(o, f)}
	prose := plain(inherited(o.class, func(name string) string {
		if class := p.imported[name]; class != nil && class.Properties[f.Name] != nil {
			return class.Properties[f.Name].Prose
		}
		return ""
	}))
	deprecated := when(f.Is(tables.Deprecated), "Deprecated.")
	if p.kind == dataSources {
		// Our own words are about configuring an object, not about finding one.
		r.notes = join(" ", deprecated, when(f.Is(tables.Secret), "Sensitive."), when(f.Is(tables.WriteOnly), "Never returned."), prose)
		return r
	}
	top := o == object{class: p.class}
	r.initial = when(f.Is(tables.HasDefault), literal(f.Default))
	r.allowed = p.allowed(o.class, f.Property)
	r.notes = join(" ",
		when(top && p.facts.Replaces[f.Attribute], replaces),
		when(!top && f.Is(tables.CreateOnly) && !f.Is(tables.ReadOnly), "Cannot be changed."),
		deprecated,
		when(f.Is(tables.Secret) || top && f.Sensitive, "Sensitive."),
		when(f.Is(tables.WriteOnly), "Never returned."),
		when(f.Quirks&engine.Command != 0, "A command."),
		when(f.Quirks&engine.Derived != 0, "Worked out if left unset."),
		cmp.Or(p.ours.property(o.class, f.Name), prose),
	)
	return r
}

func (p *page) typeOf(o object, f engine.FieldFacts) string {
	member := scalarNames[f.Kind]
	switch {
	case f.Kind == tables.Reference && f.Set:
		return "set of references to " + p.targets(f.Target)
	case f.Kind == tables.Reference:
		member = "reference to " + p.targets(f.Target)
	case f.Kind == tables.Object && f.Target.IsA(api.BaseMo):
		member = p.targets(f.Target) + ", " + link("embedded", commonPage+"#embedded-objects")
	case f.Kind == tables.Object && f.Target.Name == anyComplexType:
		member = "any nested object, with its keys in `additional_properties`"
	case f.Kind == tables.Object:
		member = p.linkTo(object{class: f.Target, json: o.json})
	}
	switch {
	case f.Set:
		return "set of " + member
	case f.Is(tables.Array):
		return "list of " + member
	}
	return member
}

// targets names the classes that a reference may point to.
func (m *manual) targets(target *tables.Class) string {
	links := classLinks(target.Concrete())
	switch {
	case target.Name == api.BaseMo:
		return "any object"
	case len(links) == 0:
		return code(target.Name)
	case len(links) > maxTargets:
		label := fmt.Sprintf("%s (%d kinds)", code(target.Name), len(links))
		return m.lists.link(label, "Kinds of "+target.Name, strings.Join(links, ", "))
	}
	return strings.Join(links, " or ")
}

// addedRow describes an attribute that is no property of the class.
func (p *page) addedRow(name string, attribute *schema.Schema) row {
	r := row{name: code(name), kind: addedTypeNames[attribute.Type]}
	if member, ok := attribute.Elem.(*schema.Schema); ok {
		r.kind += " " + addedTypeNames[member.Type]
	}
	if attribute.Default != nil {
		r.initial = literal(fmt.Sprint(attribute.Default))
	}
	r.notes = join(" ", when(p.facts.Replaces[name], replaces), p.ours.added(p.class, name))
	return r
}
