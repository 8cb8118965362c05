package simulator

import (
	"cmp"
	"encoding/json"
	"strings"
	"time"
)

func splitPath(path string) []string {
	return strings.FieldsFunc(path, func(r rune) bool { return r == '.' || r == '/' })
}

// descend returns the values at a path, going through every member of the lists on the way.
func descend(value any, path []string) []any {
	if len(path) == 0 {
		return members(value)
	}
	var found []any
	for _, member := range members(value) {
		found = append(found, descend(asObject(member)[path[0]], path[1:])...)
	}
	return found
}

// compare orders a property's value and a literal, if they are of one type.
func compare(value, literal any) (order int, ok bool) {
	switch want := literal.(type) {
	case string:
		if ref, isRef := value.(Object); isRef {
			value = ref["Moid"]
		}
		got, ok := value.(string)
		return strings.Compare(got, want), ok
	case json.Number:
		got, ok := value.(json.Number)
		return compareNumbers(got, want), ok
	case time.Time:
		got, err := time.Parse(time.RFC3339, asText(value))
		return got.Compare(want), err == nil
	case bool:
		got, ok := value.(bool)
		return compareBools(got, want), ok
	}
	return 0, false
}

// compareNumbers keeps large integers exact.
func compareNumbers(a, b json.Number) int {
	if x, err := a.Int64(); err == nil {
		if y, err := b.Int64(); err == nil {
			return cmp.Compare(x, y)
		}
	}
	x, _ := a.Float64()
	y, _ := b.Float64()
	return cmp.Compare(x, y)
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

// sortKey spells a time so that it sorts as text.
func sortKey(value any) any {
	if text := asText(value); strings.HasSuffix(text, "Z") {
		if t, err := time.Parse(time.RFC3339, text); err == nil {
			return t.Format("2006-01-02T15:04:05.000000000")
		}
	}
	return value
}

// compareKeys puts null first.
func compareKeys(a, b any) int {
	if order, ok := compare(a, b); ok {
		return order
	}
	return compareBools(a != nil, b != nil)
}
