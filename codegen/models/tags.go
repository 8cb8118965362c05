// Package models carries the description through the client's Go types: into
// them by way of oapi-codegen, and back out by parsing what that wrote.
package models

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"terraform-provider-intersight/codegen/api"
)

// The facts that a Go type cannot express are in struct tags. Those of the
// class are on a blank field, and those of a property on the class that declares it:
//
//	type NtpPolicy struct {
//		_       struct{} `class:"ntp.Policy" parent:"policy.AbstractPolicy" collection:"ntp/Policies" operations:"list|get"`
//		Enabled bool     `default:"true" json:"Enabled,omitzero"`
//		Name    string   `inherited:"true" json:"Name,omitzero"`
//	}
const (
	classField   = "_"
	classTag     = "class"
	inheritedTag = "inherited"
)

// facts maps tag keys to pointers to the fields that they stand for. One such
// map serves both writing and reading.
type facts map[string]any

func classFacts(name *string, c *api.Class) facts {
	return facts{
		classTag: name, "parent": &c.Parent, "abstract": &c.Abstract,
		"collection": &c.Collection, "operations": &c.Operations,
	}
}

func propertyFacts(p *api.Property) facts {
	return facts{
		classTag: &p.Class, "readOnly": &p.ReadOnly, "createOnly": &p.CreateOnly, "writeOnly": &p.WriteOnly,
		"deprecated": &p.Deprecated, "hidden": &p.Hidden, "secret": &p.Secret,
		"default": &p.Default, "enum": &p.Enum, "pattern": &p.Pattern, "minimum": &p.Minimum, "maximum": &p.Maximum,
		"minLength": &p.MinLength, "maxLength": &p.MaxLength, "minItems": &p.MinItems, "maxItems": &p.MaxItems,
	}
}

// tags returns the facts that are set, escaped for oapi-codegen, which allows no quotes.
func (f facts) tags() map[string]string {
	tags := map[string]string{}
	for key, field := range f {
		if reflect.ValueOf(field).Elem().IsZero() {
			continue
		}
		var text string
		switch field := field.(type) {
		case **string:
			text = **field
		case *[]string:
			text = join(*field)
		case *[]api.Operation:
			text = join(*field)
		default:
			text = fmt.Sprint(reflect.ValueOf(field).Elem())
		}
		quoted := strconv.Quote(text)
		tags[key] = escapeQuotes.Replace(quoted[1 : len(quoted)-1])
	}
	return tags
}

// read sets the facts that the tag has.
func (f facts) read(tag reflect.StructTag) error {
	for key, field := range f {
		text, ok := tag.Lookup(key)
		if !ok {
			continue
		}
		switch field := field.(type) {
		case *string:
			*field = text
		case **string:
			*field = &text
		case *[]string:
			*field = split[string](text)
		case *[]api.Operation:
			*field = split[api.Operation](text)
		default:
			if _, err := fmt.Sscan(text, field); err != nil {
				return fmt.Errorf("tag %s: %w", key, err)
			}
		}
	}
	return nil
}

var (
	escapeQuotes   = strings.NewReplacer(`\"`, `\x22`, "`", `\x60`)
	escapeMember   = strings.NewReplacer("%", "%25", "|", "%7C")
	unescapeMember = strings.NewReplacer("%25", "%", "%7C", "|")
)

func join[S ~string](members []S) string {
	escaped := make([]string, len(members))
	for i, member := range members {
		escaped[i] = escapeMember.Replace(string(member))
	}
	return strings.Join(escaped, "|")
}

func split[S ~string](text string) []S {
	var members []S
	for member := range strings.SplitSeq(text, "|") {
		members = append(members, S(unescapeMember.Replace(member)))
	}
	return members
}
