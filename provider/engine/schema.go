package engine

import (
	"maps"
	"strconv"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/provider/tables"
)

var valueTypes = map[tables.Kind]schema.ValueType{
	tables.String: schema.TypeString,
	tables.Bool:   schema.TypeBool,
	tables.Int:    schema.TypeInt,
	tables.Float:  schema.TypeFloat,
	tables.Time:   schema.TypeString,
	tables.JSON:   schema.TypeString,
}

// buildSchema gives the resource its attributes. None is ForceNew: whether a
// change replaces depends on what it means, which the proposal decides.
func (r *resource) buildSchema() {
	r.schema = r.attributes()
	for _, f := range r.fields {
		// The SDK cannot mark a nested attribute, so what holds a secret is marked.
		r.schema[f.Attribute].Sensitive = r.engine.isSensitive(f.Property, anySecret)
		if f.Is(tables.Secret) && f.Kind == tables.String && !f.Is(tables.Array) && f.sendable() {
			r.addWriteOnlyTwin(f)
		}
		// Configurations write secrets as JSON too, above all those that are never returned.
		// Shared objects use JSON for links, which a plan must show.
		if f.sendable() && (f.Is(tables.Secret) || r.engine.isSensitive(f.Property, withheld)) {
			r.schema[extras].Sensitive = !r.is(Shared)
		}
	}
	maps.Copy(r.schema, r.local)
}

func (s *shape) attributes() map[string]*schema.Schema {
	attributes := make(map[string]*schema.Schema, len(s.fields)+1)
	attributes[extras] = &schema.Schema{
		Type: schema.TypeString, Optional: true, DiffSuppressFunc: sameJSONText, ValidateFunc: validateExtras,
	}
	for _, f := range s.fields {
		attributes[f.Attribute] = f.attribute()
	}
	return attributes
}

// computed reports whether the server may supply a value that is not configured.
func (f *field) computed() bool {
	return f.Is(tables.ReadOnly|tables.Array) || f.nests() || f.has(Derived|Command) || f.Kind == tables.Time ||
		f.Attribute == moid || isTypeTag(f.Name) && !f.Is(tables.HasDefault)
}

func (f *field) attribute() *schema.Schema {
	attribute := &schema.Schema{Type: valueTypes[f.Kind], Optional: true, Computed: f.computed()}
	if !f.nests() && !f.Is(tables.Array) {
		attribute.ValidateFunc = f.validate
		if !attribute.Computed && f.Is(tables.HasDefault) {
			attribute.Default = f.sdkDefault()
		}
		if len(f.spellings) > 0 || f.Kind == tables.JSON {
			attribute.DiffSuppressFunc = func(key, a, b string, d *schema.ResourceData) bool {
				return b != "" && f.respelled(key, a, b, d) // the SDK passes an unknown value as ""
			}
		}
		return attribute
	}
	attribute.Elem = &schema.Schema{Type: attribute.Type, ValidateFunc: f.validate}
	attribute.Type, attribute.ConfigMode, attribute.MaxItems = schema.TypeList, schema.SchemaConfigModeAttr, maxItems(f.Property)
	if f.nests() {
		attribute.Elem = f.engine.nested.get(memberClass(f.Property), func() *schema.Resource {
			// Behind a function, nested schemas escape the deep copy that a CustomizeDiff costs.
			attributes := f.members().attributes()
			return &schema.Resource{SchemaFunc: func() map[string]*schema.Schema { return attributes }}
		})
	}
	return attribute
}

func maxItems(p *tables.Property) int {
	switch {
	case !p.Is(tables.Array):
		return 1
	case p.Limits != nil:
		return p.Limits.MaxItems
	}
	return 0
}

func (f *field) sdkDefault() any {
	switch f.Kind {
	case tables.Int:
		n, _ := strconv.Atoi(f.Default)
		return n
	case tables.Float:
		n, _ := strconv.ParseFloat(f.Default, 64)
		return n
	}
	return f.initial()
}
