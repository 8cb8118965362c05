package cisco

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"terraform-provider-intersight/codegen/api"
)

type propertySchema struct {
	Ref         string          `json:"$ref"`
	Type        string          `json:"type"`
	Format      string          `json:"format"`
	Description string          `json:"description"`
	Items       *propertySchema `json:"items"`
	ReadOnly    bool            `json:"readOnly"`
	WriteOnly   bool            `json:"writeOnly"`
	CreateOnly  bool            `json:"x-createOnly"`
	Deprecated  bool            `json:"deprecated"`
	Default     *scalar         `json:"default"`
	Enum        []scalar        `json:"enum"`
	Pattern     string          `json:"pattern"`
	Minimum     scalar          `json:"minimum"`
	Maximum     scalar          `json:"maximum"`
	MinLength   int             `json:"minLength"`
	MaxLength   int             `json:"maxLength"`
	MinItems    int             `json:"minItems"`
	MaxItems    int             `json:"maxItems"`
}

// A scalar is a JSON value as text. A number keeps its digits.
type scalar string

func (s *scalar) UnmarshalJSON(text []byte) error {
	if text[0] == '"' || text[0] == 'n' {
		return json.Unmarshal(text, (*string)(s))
	}
	*s = scalar(text)
	return nil
}

// as spells the value the one way that the type has: 10 for the numbers 10.0 and 1e1.
func (s scalar) as(t api.Type) string {
	if (t == api.Integer || t == api.Number) && strings.ContainsAny(string(s), ".eE") {
		if f, err := strconv.ParseFloat(string(s), 64); err == nil {
			return strconv.FormatFloat(f, 'f', -1, 64)
		}
	}
	return string(s)
}

func (im *importer) property(name string, raw []byte) (*api.Property, error) {
	var schema propertySchema
	if err := decode(raw, &schema); err != nil {
		return nil, err
	}
	if name == "ClassId" || name == "ObjectType" {
		return im.discriminator(name, &schema), nil
	}
	p := &api.Property{Array: schema.Type == "array", MinItems: schema.MinItems, MaxItems: schema.MaxItems}
	value := &schema
	if p.Array {
		if value = schema.Items; value == nil {
			return nil, errors.New("is an array without items")
		}
	}
	if err := im.setType(p, value); err != nil {
		return nil, err
	}
	// An array of values has its flags on the items, one of relationships on itself.
	addFlags(p, &schema)
	addFlags(p, value)
	p.Prose = im.prose(cmp.Or(schema.Description, value.Description))
	if p.Type == api.Object || p.Type == api.Relationship || p.Type == api.JSON {
		return p, nil
	}
	// A default on the items is no default for the array.
	if !p.Array && value.Default != nil {
		p.Default = new(value.Default.as(p.Type))
	}
	for _, member := range value.Enum {
		p.Enum = append(p.Enum, member.as(p.Type))
	}
	p.Minimum, p.Maximum = value.Minimum.as(api.Number), value.Maximum.as(api.Number)
	p.Pattern, p.MinLength, p.MaxLength = value.Pattern, value.MinLength, value.MaxLength
	return p, nil
}

// discriminator reads ClassId or ObjectType. They often lack a type, and their
// enums repeat the class hierarchy.
func (im *importer) discriminator(name string, schema *propertySchema) *api.Property {
	if name == "ClassId" {
		for _, class := range schema.Enum {
			im.instantiable[string(class)] = true
		}
	}
	return &api.Property{Type: api.String, Default: (*string)(schema.Default)}
}

func addFlags(p *api.Property, schema *propertySchema) {
	p.ReadOnly = p.ReadOnly || schema.ReadOnly
	p.WriteOnly = p.WriteOnly || schema.WriteOnly
	p.CreateOnly = p.CreateOnly || schema.CreateOnly
	p.Deprecated = p.Deprecated || schema.Deprecated
}

func (im *importer) setType(p *api.Property, value *propertySchema) error {
	if value.Ref != "" {
		return im.setReferredType(p, schemaName(value.Ref))
	}
	switch value.Type {
	case "string":
		p.Type = api.String
		if value.Format == "date-time" {
			p.Type = api.Time
		}
		// CiscoDevNet/intersight has no attributes for binary data.
		p.Hidden = value.Format == "byte"
	case "boolean", "integer", "number":
		p.Type = api.Type(value.Type)
	case "", "object", "array":
		p.Type = api.JSON
	default:
		return fmt.Errorf("unknown type %q", value.Type)
	}
	return nil
}

func (im *importer) setReferredType(p *api.Property, name string) (err error) {
	target, isRelationship := strings.CutSuffix(name, ".Relationship")
	switch {
	case isRelationship && strings.Contains(target, "."):
		p.Type = api.Relationship
		p.Class, err = im.need(target)
	case strings.Contains(name, "."):
		p.Type = api.Object
		p.Class, err = im.need(name)
	default: // not a class but a map, such as DisplayNames, which has its flags on the target
		var schema propertySchema
		err = im.schema(name, &schema)
		p.Type = api.JSON
		addFlags(p, &schema)
	}
	return err
}
