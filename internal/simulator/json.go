package simulator

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"strconv"
)

// An Object is a JSON object, whose numbers are json.Number.
type Object = map[string]any

// parseJSON returns nil for anything but one JSON value.
func parseJSON(raw []byte) any {
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	var value any
	if decoder.Decode(&value) != nil {
		return nil
	}
	if _, err := decoder.Token(); err != io.EOF {
		return nil
	}
	return value
}

func formatJSON(value any) []byte {
	raw, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Errorf("simulator: not a JSON value: %w", err))
	}
	return raw
}

// copyJSON returns a deep copy, with values such as int and []string turned into JSON's own.
func copyJSON(o Object) Object { return asObject(parseJSON(formatJSON(o))) }

func asObject(value any) Object {
	o, _ := value.(Object)
	return o
}

func asList(value any) []any {
	list, _ := value.([]any)
	return list
}

func asText(value any) string {
	text, _ := value.(string)
	return text
}

func asInt(value any) int {
	n, _ := value.(json.Number)
	i, _ := n.Int64()
	return int(i)
}

func number(n int) json.Number { return json.Number(strconv.Itoa(n)) }

// members returns a list's members, a single value as a list of one, and null as none.
func members(value any) []any {
	if list, ok := value.([]any); ok || value == nil {
		return list
	}
	return []any{value}
}

// mapMembers transforms each member of a list, or a single value.
func mapMembers(value any, transform func(any) any) any {
	list, ok := value.([]any)
	if !ok {
		return transform(value)
	}
	mapped := make([]any, len(list))
	for i, member := range list {
		mapped[i] = transform(member)
	}
	return mapped
}

// overlay returns a copy of base with the changes made.
func overlay(base, changes Object) Object {
	merged := make(Object, len(base))
	maps.Copy(merged, base)
	maps.Copy(merged, changes)
	return merged
}

func isEmpty(value any) bool {
	switch v := value.(type) {
	case Object:
		return len(v) == 0
	case []any:
		return len(v) == 0
	}
	return value == nil || value == ""
}

// withoutEmpty drops the keys whose values are null, "", [] or {}, at any depth.
func withoutEmpty(value any) any {
	switch v := value.(type) {
	case []any:
		return mapMembers(v, withoutEmpty)
	case Object:
		kept := Object{}
		for key, member := range v {
			if member = withoutEmpty(member); !isEmpty(member) {
				kept[key] = member
			}
		}
		return kept
	}
	return value
}
