package engine

import "slices"

// Values are Terraform attributes in the form of JSON: strings, bools,
// json.Number, []any and nested Values, with nil for null, and Unknown.
type Values = map[string]any

// Unknown stands for a value that is known only after apply.
type Unknown struct {
	// Promised is set if Terraform knows that there will be a value. The Moid of an
	// object that the plan creates is promised; a data source's result is not.
	Promised bool
}

// Known reports whether no part of the value is Unknown.
func Known(value any) bool {
	switch value := value.(type) {
	case Unknown:
		return false
	case []any:
		return !slices.ContainsFunc(value, func(member any) bool { return !Known(member) })
	case Values:
		for _, member := range value {
			if !Known(member) {
				return false
			}
		}
	}
	return true
}

func isUnknown(value any) bool {
	_, unknown := value.(Unknown)
	return unknown
}

func text(value any) string {
	s, _ := value.(string)
	return s
}

func list(value any) []any {
	members, _ := value.([]any)
	return members
}

func object(value any) Values {
	values, _ := value.(Values)
	return values
}

// at returns a member of a list of objects, or nil if there is none.
func at(value any, i int) Values {
	if members := list(value); i >= 0 && i < len(members) {
		return object(members[i])
	}
	return nil
}
