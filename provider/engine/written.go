package engine

import (
	"reflect"
	"slices"

	"terraform-provider-intersight/provider/tables"
)

// written reduces a configuration to what the user means by it. It leaves out
// nulls, read-only attributes, and the fillers that attribute syntax demands.
func (s *shape) written(config Values, nested bool) Values {
	meant := Values{}
	if config[extras] != nil && config[extras] != "" {
		meant[extras] = config[extras]
	}
	for _, f := range s.fields {
		value := config[f.Attribute]
		if value == nil || f.Is(tables.ReadOnly) || !nested && (f.Attribute == moid || isTypeTag(f.Name)) {
			continue
		}
		// At the top, an empty string is a value unless the field cannot be empty.
		if f.unset(value) && !f.has(MayBeEmpty) && (nested || f.Is(tables.HasDefault) || f.Kind != tables.String) {
			continue
		}
		if members, ok := value.([]any); ok && f.nests() && slices.ContainsFunc(members, isPlaceholder) {
			value = Unknown{}
		} else if ok {
			// [] empties a list or a link. For a nested object it is a filler, as is a reference to nothing.
			value = f.writtenMembers(members)
			if len(list(value)) == 0 && (f.Kind == tables.Reference && len(members) > 0 || f.Kind == tables.Object && !f.Is(tables.Array)) {
				continue
			}
		}
		meant[f.Attribute] = value
	}
	return meant
}

// isPlaceholder reports whether a block may be the one that Terraform puts for a
// dynamic block over an unknown collection, which stands for any number of them.
func isPlaceholder(member any) bool {
	unknown := false
	for _, value := range object(member) {
		switch {
		case value == Unknown{}, slices.ContainsFunc(list(value), isPlaceholder):
			unknown = true
		case value != nil:
			return false
		}
	}
	return unknown
}

func (f *field) writtenMembers(members []any) []any {
	meant := make([]any, 0, len(members))
	for _, member := range members {
		switch {
		case member == nil || member == "":
		case !f.nests():
			meant = append(meant, member)
		case isUnknown(member):
			meant = append(meant, f.members().unknown())
		default:
			values := f.members().written(object(member), true)
			if f.Kind != tables.Reference || values[moid] != nil || values[selector] != nil || linkIn(values) {
				meant = append(meant, values)
			}
		}
	}
	return meant
}

// linkIn moves a target that is spelled in a reference's additional_properties to its attributes.
func linkIn(reference Values) bool {
	inJSON := parseObject(reference[extras])
	for key, attribute := range map[string]string{"Moid": moid, "Selector": selector, "ObjectType": objectType} {
		if reference[attribute] == nil && text(inJSON[key]) != "" {
			reference[attribute] = inJSON[key]
		}
	}
	if isUnknown(reference[extras]) {
		reference[moid] = Unknown{}
	}
	return reference[moid] != nil || reference[selector] != nil
}

// unknown returns an object of which nothing is known yet.
func (s *shape) unknown() Values {
	values := Values{extras: Unknown{}}
	for _, f := range s.fields {
		values[f.Attribute] = Unknown{}
	}
	return values
}

// mayEqual reports whether a configured value is the recorded one, or may turn out to be.
func mayEqual(config, recorded any) bool {
	switch config := config.(type) {
	case Unknown:
		return true
	case []any:
		return recorded != nil && slices.EqualFunc(config, list(recorded), mayEqual)
	case Values:
		for key := range object(recorded) {
			if config[key] == nil {
				return false
			}
		}
		for key, value := range config {
			if !mayEqual(value, object(recorded)[key]) {
				return false
			}
		}
		return true
	}
	return reflect.DeepEqual(config, recorded)
}

// alike reports whether two values in state agree in all that the user can set.
func (f *field) alike(a, b any) bool {
	switch {
	case isUnknown(a) || isUnknown(b):
		return false
	case f.nests():
		return slices.EqualFunc(f.usersMembers(a), f.usersMembers(b), func(x, y any) bool {
			return f.members().alike(object(x), object(y))
		})
	case f.Is(tables.Array):
		return slices.EqualFunc(list(a), list(b), func(x, y any) bool { return Known(x) && Known(y) && f.same(x, y) })
	}
	return f.same(a, b)
}

func (f *field) usersMembers(value any) []any {
	if f.serverOwned == nil {
		return list(value)
	}
	return slices.DeleteFunc(slices.Clone(list(value)), func(member any) bool { return f.ownedByServer(object(member)) })
}

func (f *field) ownedByServer(member Values) bool {
	return f.serverOwned != nil && f.serverOwned(f.members().document(member))
}

func (s *shape) alike(a, b Values) bool {
	return sameExtras(a[extras], b[extras]) && !slices.ContainsFunc(s.fields, func(f *field) bool {
		return !f.Is(tables.ReadOnly) && !f.alike(a[f.Attribute], b[f.Attribute])
	})
}

func sameExtras(a, b any) bool {
	return Known(a) && Known(b) && (text(a) == text(b) || sameJSONText("", text(a), text(b), nil))
}
