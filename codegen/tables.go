package main

import (
	"fmt"
	"go/format"
	"reflect"
	"strings"

	"terraform-provider-intersight/codegen/api"
)

var kinds = map[api.Type]string{
	api.String: "String", api.Boolean: "Bool", api.Integer: "Int", api.Number: "Float",
	api.Time: "Time", api.JSON: "JSON", api.Object: "Object", api.Relationship: "Reference",
}

// providerTables returns the source of the provider's tables. They are composite
// literals only, which the linker lays out, so they cost nothing at start-up.
func providerTables(d api.Description) ([]byte, error) {
	w := tableWriter{enums: map[string]string{}}
	for name, c := range api.Sorted(d) {
		w.class(name, c)
	}
	return format.Source(fmt.Appendf(nil, "%spackage tables\n\nvar classes = []*Class{\n%s}\n\n%s", generatedHeader, &w.classes, &w.enumDeclarations))
}

type tableWriter struct {
	classes, enumDeclarations strings.Builder
	enums                     map[string]string // variable names by literal
}

func (w *tableWriter) class(name string, c *api.Class) {
	var l literal
	l.add("Name", name)
	l.add("Parent", c.Parent)
	if len(c.Operations) > 0 {
		var operations []string
		for _, op := range c.Operations {
			operations = append(operations, api.GoName(string(op)))
		}
		l.add("TypeName", api.TypeName(name))
		l.addCode("Operations", strings.Join(operations, "|"))
	}
	l.add("Abstract", c.Abstract)
	var declared strings.Builder
	for property, p := range api.Sorted(c.Properties) {
		fmt.Fprintf(&declared, "{%s},\n", w.property(name, property, p))
	}
	if declared.Len() > 0 {
		l.addCode("Declared", "[]Property{\n"+declared.String()+"}")
	}
	fmt.Fprintf(&w.classes, "{%s},\n", l)
}

func (w *tableWriter) property(class, name string, p *api.Property) literal {
	kind, target := kinds[p.Type], p.Class
	if p.Type == api.Object && p.Class == api.MoRef {
		kind, target = kinds[api.Relationship], api.BaseMo
	}
	var l literal
	l.add("Name", name)
	l.add("Attribute", api.AttributeName(name))
	l.addCode("Kind", kind)
	l.addCode("Flags", flags(p))
	l.add("Class", target)
	if p.Default != nil {
		l.add("Default", *p.Default)
	}
	// A value for a read-only property is never sent, so none is refused.
	if !p.ReadOnly {
		l.addCode("Limits", w.limits(class+"."+name, p))
	}
	return l
}

func (w *tableWriter) limits(property string, p *api.Property) string {
	var limits literal
	limits.addCode("Enum", w.enum(property, p.Enum))
	limits.add("Pattern", p.Pattern)
	limits.add("Min", p.Minimum)
	limits.add("Max", p.Maximum)
	limits.add("MinLength", p.MinLength)
	limits.add("MaxLength", p.MaxLength)
	limits.add("MinItems", p.MinItems)
	limits.add("MaxItems", p.MaxItems)
	if len(limits) == 0 {
		return ""
	}
	return fmt.Sprintf("&Limits{%s}", limits)
}

func flags(p *api.Property) string {
	var names []string
	for name, set := range api.Sorted(map[string]bool{
		"Array": p.Array, "ReadOnly": p.ReadOnly, "CreateOnly": p.CreateOnly, "WriteOnly": p.WriteOnly,
		"Secret": p.Secret, "Deprecated": p.Deprecated, "Hidden": p.Hidden, "Relationship": p.Type == api.Relationship,
		"HasDefault": p.Default != nil && !p.ReadOnly, "ServerDefault": p.Default != nil && p.ReadOnly,
	}) {
		if set {
			names = append(names, name)
		}
	}
	return strings.Join(names, "|")
}

// enum returns the variable that holds the members. It is named after its
// first user, not numbered, so that a new enum does not change other lines.
func (w *tableWriter) enum(property string, members []string) string {
	if len(members) == 0 {
		return ""
	}
	code := fmt.Sprintf("%#v", members)
	if w.enums[code] == "" {
		w.enums[code] = "enum_" + strings.ReplaceAll(property, ".", "_")
		fmt.Fprintf(&w.enumDeclarations, "var %s = %s\n", w.enums[code], code)
	}
	return w.enums[code]
}

// A literal is the fields of a composite literal, less those that are zero.
type literal []string

func (l *literal) add(field string, value any) {
	if !reflect.ValueOf(value).IsZero() {
		l.addCode(field, fmt.Sprintf("%#v", value))
	}
}

func (l *literal) addCode(field, code string) {
	if code != "" {
		*l = append(*l, field+": "+code)
	}
}

func (l literal) String() string { return strings.Join(l, ", ") }
