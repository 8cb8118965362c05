package simulator

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"time"

	"terraform-provider-intersight/provider/tables"
)

// A field is one property in a request's body.
type field struct {
	*tables.Property
	owner *class
	path  string // "IpV4Blocks.0.From"
	old   any
}

func (f field) nested() bool { return f.path != f.Name }

func (f field) wrongType() error {
	return malformed(invalid("simulator_wrong_type", "The value of '%s:%s' has the wrong type.", f.owner.Name, f.path))
}

// A decoder checks a request's values against the API description and gives them their stored form.
type decoder struct {
	*account
	moid string // of the object being updated
}

// decodeWrite decodes a body that creates an object, or updates the target if there is one.
func (a *account) decodeWrite(c *class, target *object, body Object, toCollection bool) (*write, error) {
	if given := asText(body["ObjectType"]); given != "" && !c.isA(given) {
		return nil, malformed(invalid("simulator_wrong_object_type", "A %s was sent in place of a %s.", given, c.Name))
	}
	w := a.newWrite(c, target)
	changes, err := decoder{a, moidOf(w.old)}.properties(c, body, w.old, "")
	if err != nil {
		return nil, err
	}
	w.changes = changes
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		if target != nil && c.flagged(name, tables.CreateOnly) && (w.alters(name) || a.RefuseUnchanged && !toCollection) {
			return nil, unmodifiable(c.properties[name])
		}
	}
	return w, nil
}

func (d decoder) properties(c *class, given, old Object, prefix string) (Object, error) {
	decoded := make(Object, len(given))
	for _, name := range slices.Sorted(maps.Keys(given)) {
		value := given[name]
		f := field{c.properties[name], c, prefix + name, old[name]}
		var err error
		switch {
		case name == "ClassId" || name == "ObjectType" || f.path == "Moid":
		case f.Property == nil:
			err = invalid("barcelona_request_property_does_not_exist", "The property '%[2]s:%[3]s' does not exist.", d.moid, c.Name, name)
		case f.Is(tables.ReadOnly):
			err = d.checkReadOnly(f, value)
		case value == nil && d.IgnoreNulls && (f.Kind != tables.Reference || f.Is(tables.Array)):
		case value == "" && d.KeepSecrets && f.Is(tables.WriteOnly):
		case value == nil:
			decoded[name] = c.blank[name]
		case f.Is(tables.Array):
			decoded[name], err = d.list(f, value)
		default:
			decoded[name], err = d.value(f, value)
		}
		if err != nil {
			return nil, err
		}
	}
	maps.Copy(decoded, secretFlags(c, decoded))
	return decoded, nil
}

// checkReadOnly lets a client send back what it read, and the defaults that generated clients put in nested objects.
func (d decoder) checkReadOnly(f field, value any) error {
	if d.RefuseUnchanged || !repeats(value, f.old) && (!f.nested() || !repeats(value, f.owner.blank[f.Name])) {
		return unmodifiable(f.Property)
	}
	return nil
}

// repeats reports whether the given value says nothing that the stored one does not.
func repeats(given, stored any) bool {
	switch given := given.(type) {
	case Object:
		for key, value := range given {
			if !isEmpty(value) && !repeats(value, asObject(stored)[key]) {
				return false
			}
		}
		return true
	case []any:
		return slices.EqualFunc(given, asList(stored), repeats)
	}
	return given == stored || isEmpty(given) && isEmpty(stored)
}

func unmodifiable(p *tables.Property) error {
	if p.Is(tables.Relationship) {
		return invalid("barcelona_request_cannot_modify_read_only_relationships", "The relationship '%s' cannot be modified.", p.Name)
	}
	return invalid("barcelona_request_cannot_modify_read_only_properties", "The property '%s' cannot be modified.", p.Name)
}

func (d decoder) list(f field, value any) ([]any, error) {
	given, ok := value.([]any)
	if !ok {
		return nil, f.wrongType()
	}
	if err := checkCount(f, len(given)); err != nil {
		return nil, err
	}
	decoded := make([]any, len(given))
	for i, member := range given {
		at := field{f.Property, f.owner, f.path + "." + strconv.Itoa(i), nil}
		if f.Kind == tables.Object {
			at.old = counterpart(asObject(member), i, asList(f.old))
		}
		var err error
		if decoded[i], err = d.value(at, member); err != nil {
			return nil, err
		}
		if decoded[i] == nil && f.Kind == tables.Reference {
			return nil, required(f.owner.Name, at.path+".Moid")
		}
	}
	if f.Is(tables.Relationship) && len(moidsOf(decoded)) < len(decoded) {
		return nil, invalid("barcelona_request_duplicate_relationship_id", "The relationship '%s' holds an object twice.", f.Name)
	}
	return decoded, nil
}

// counterpart returns the stored member with the same name or key, or else at the same position.
func counterpart(member Object, position int, stored []any) any {
	for _, key := range []string{"Name", "Key", "ServerName"} {
		if name := asText(member[key]); name != "" {
			position = slices.IndexFunc(stored, func(other any) bool { return asObject(other)[key] == name })
			break
		}
	}
	if position < 0 || position >= len(stored) {
		return nil
	}
	return stored[position]
}

func (d decoder) value(f field, value any) (any, error) {
	switch f.Kind {
	case tables.JSON:
		return withoutEmpty(value), nil
	case tables.Reference:
		return d.reference(f, value)
	case tables.Object:
		if given, ok := value.(Object); ok {
			return d.object(f, given)
		}
	case tables.String:
		if text, ok := value.(string); ok {
			return d.respell(f, text), checkText(f, text)
		}
	case tables.Int, tables.Float:
		if n, ok := value.(json.Number); ok {
			if _, err := n.Int64(); err == nil || f.Kind == tables.Float {
				return n, checkNumber(f, n)
			}
		}
	case tables.Bool:
		if _, ok := value.(bool); ok {
			return value, nil
		}
	case tables.Time:
		if t, err := time.Parse(time.RFC3339, asText(value)); err == nil {
			return formatTime(t), nil
		}
	}
	return nil, f.wrongType()
}

func (d decoder) object(f field, given Object) (Object, error) {
	if d.class(f.Class).isA(baseObject) {
		// An embedded managed object is checked by the operation that uses it.
		return given, nil
	}
	c, err := d.subtype(f, given)
	if err != nil {
		return nil, err
	}
	old := asObject(f.old)
	if old == nil || old["ObjectType"] != c.blank["ObjectType"] {
		old = c.blank
	}
	changes, err := d.properties(c, given, old, f.path+".")
	if err != nil {
		return nil, err
	}
	nested := overlay(c.blank, nil)
	for name, value := range old {
		if d.MergeNested && !f.Is(tables.Array) || c.flagged(name, tables.ReadOnly) || d.KeepSecrets && c.flagged(name, tables.WriteOnly) {
			nested[name] = value
		} else if flag := secretFlag(c, name); flag != "" && changes[flag] == nil {
			changes[flag] = false
		}
	}
	maps.Copy(nested, changes)
	zeroDisabledRoCE(c, nested)
	collapseVLANs(c, nested)
	return nested, completeBlock(c, nested, f.path)
}

// subtype returns the class of a nested object. Where only one is possible, what the client calls it is ignored.
func (d decoder) subtype(f field, given Object) (*class, error) {
	declared := d.class(f.Class)
	if possible := declared.Concrete(); len(possible) == 1 {
		return d.class(possible[0].Name), nil
	}
	name := cmp.Or(asText(given["ObjectType"]), asText(given["ClassId"]), f.Class)
	if c := d.class(name); c != nil && c.isA(f.Class) && (!c.Abstract || len(c.Concrete()) == 0) {
		return c, nil
	}
	return nil, malformed(invalid("barcelona_complex_object_type_unknown", "The property '%s:%s' cannot hold a '%s'.", f.owner.Name, f.path, name))
}
