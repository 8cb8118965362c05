package client

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Literal writes a JSON scalar or a time as a $filter literal. Anything else is
// quoted as text, so no value can change the shape of a filter.
func Literal(v any) string {
	switch v := v.(type) {
	case time.Time:
		return v.UTC().Format(time.RFC3339Nano)
	case nil, bool, json.Number, int, int64, float64:
		if text, err := json.Marshal(v); err == nil {
			return string(text)
		}
	}
	return "'" + strings.ReplaceAll(fmt.Sprint(v), "'", "''") + "'"
}

// Eq is the filter for objects whose property equals v.
func Eq(property string, v any) string {
	return property + " eq " + Literal(v)
}

// In is the filter for objects whose property is one of values.
func In(property string, values []string) string {
	if len(values) == 0 {
		return Eq("Moid", "") // matches nothing, where "in ()" is a syntax error
	}
	literals := make([]string, len(values))
	for i, value := range values {
		literals[i] = Literal(value)
	}
	return property + " in (" + strings.Join(literals, ",") + ")"
}

// And is the filter for objects that match every term. Empty terms are skipped.
func And(terms ...string) string {
	terms = slices.DeleteFunc(slices.Clone(terms), func(term string) bool { return strings.TrimSpace(term) == "" })
	if len(terms) < 2 {
		return strings.Join(terms, "")
	}
	return "(" + strings.Join(terms, ") and (") + ")"
}
