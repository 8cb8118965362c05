package models

import (
	"encoding/json"
	"strings"

	"terraform-provider-intersight/codegen/api"
)

// goTypes are the Go types of properties that are not Objects.
var goTypes = map[api.Type]string{
	api.String:       "string",
	api.Boolean:      "bool",
	api.Integer:      "int64",
	api.Number:       "float64",
	api.Time:         "time.Time",
	api.JSON:         "any",
	api.Relationship: "*" + api.GoName(api.MoRef),
}

// schema is an OpenAPI schema with oapi-codegen's extensions.
type schema struct {
	Type        string             `json:"type,omitempty"`
	Description string             `json:"description,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	GoName      string             `json:"x-go-name,omitempty"`
	GoType      string             `json:"x-go-type,omitempty"`
	ExactName   bool               `json:"x-oapi-codegen-only-honour-go-name,omitempty"`
	Tags        map[string]string  `json:"x-oapi-codegen-extra-tags,omitempty"`
}

// OpenAPI returns the classes as a document for oapi-codegen. Inheritance is
// flattened and limits travel as struct tags, which keeps each model one plain struct.
func OpenAPI(d api.Description) ([]byte, error) {
	hasSubtypes := map[string]bool{}
	for _, c := range d {
		hasSubtypes[c.Parent] = true
	}
	schemas := map[string]*schema{}
	for class, c := range d {
		fields := map[string]*schema{
			"!": field(classField, "struct{}", "-", classFacts(&class, c)), // sorts first
		}
		for name, p := range d.Properties(class) {
			tags := propertyFacts(p)
			if c.Properties[name] == nil {
				tags = facts{inheritedTag: new(true)}
			}
			fields[name] = field(api.GoName(name), goType(p, hasSubtypes[p.Class]), name+",omitzero", tags)
			fields[name].Description = p.Prose
		}
		description := "is the class " + class + "."
		if c.Prose != "" {
			description += "\n\n" + c.Prose
		}
		schemas[api.GoName(class)] = &schema{Type: "object", GoName: api.GoName(class), Description: description, Properties: fields}
	}
	return json.Marshal(map[string]any{
		"openapi":    "3.0.3",
		"info":       map[string]string{"title": "Intersight models", "version": "1"},
		"paths":      struct{}{},
		"components": map[string]any{"schemas": schemas},
	})
}

func field(name, goType, jsonTag string, f facts) *schema {
	tags := f.tags()
	tags["json"] = jsonTag
	return &schema{GoName: name, ExactName: true, GoType: goType, Tags: tags}
}

func goType(p *api.Property, hasSubtypes bool) string {
	member := goTypes[p.Type]
	switch {
	case p.Type == api.Object && hasSubtypes:
		member = "Document" // a struct would lose the subtype's properties
	case p.Type == api.Object:
		member = "*" + api.GoName(p.Class)
	}
	if p.Array {
		return "[]" + strings.TrimPrefix(member, "*")
	}
	return member
}
