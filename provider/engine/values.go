package engine

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/hashicorp/go-cty/cty"
	"github.com/vmihailenco/msgpack/v5"
)

// Values are Terraform attributes in the form of JSON: strings, bools,
// json.Number, []any and nested Values, with nil for null, and Unknown.
type Values = map[string]any

// Unknown stands for a value that is known only after apply.
type Unknown struct{}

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

func isUnknown(value any) bool { return value == Unknown{} }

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

func valuesOf(value cty.Value) Values { return object(fromCty(value)) }

func fromCty(value cty.Value) any {
	switch ty := value.Type(); {
	case value.IsNull():
		return nil
	case !value.IsKnown():
		return Unknown{}
	case ty == cty.String:
		return value.AsString()
	case ty == cty.Bool:
		return value.True()
	case ty == cty.Number:
		n := value.AsBigFloat()
		if whole, _ := n.Int(nil); n.IsInt() {
			return json.Number(whole.String())
		}
		return json.Number(n.Text('g', -1))
	case ty.IsObjectType():
		values := make(Values, len(ty.AttributeTypes()))
		for name := range ty.AttributeTypes() {
			values[name] = fromCty(value.GetAttr(name))
		}
		return values
	case ty.IsMapType():
		values := Values{}
		for name, member := range value.AsValueMap() {
			values[name] = fromCty(member)
		}
		return values
	default:
		members := make([]any, 0, value.LengthInt())
		for _, member := range value.AsValueSlice() {
			members = append(members, fromCty(member))
		}
		return members
	}
}

// pack writes values in Terraform's wire format. Going through cty would check
// every member's type against its siblings', which dominates on large results.
func pack(values Values, ty cty.Type) ([]byte, error) {
	var buffer bytes.Buffer
	err := packValue(msgpack.NewEncoder(&buffer), values, ty)
	return buffer.Bytes(), err
}

func packValue(enc *msgpack.Encoder, value any, ty cty.Type) error {
	switch value := value.(type) {
	case Unknown:
		return enc.Encode(msgpack.RawMessage{0xd4, 0, 0})
	case json.Number:
		if n, err := value.Int64(); err == nil {
			return enc.EncodeInt(n)
		}
		return enc.EncodeString(value.String())
	case []any:
		err := enc.EncodeArrayLen(len(value))
		for i := 0; i < len(value) && err == nil; i++ {
			err = packValue(enc, value[i], ty.ElementType())
		}
		return err
	case Values:
		return packObject(enc, value, ty)
	default:
		return enc.Encode(value)
	}
}

func packObject(enc *msgpack.Encoder, values Values, ty cty.Type) error {
	var types map[string]cty.Type
	if ty.IsMapType() {
		types = make(map[string]cty.Type, len(values))
		for name := range values {
			types[name] = ty.ElementType()
		}
	} else {
		types = ty.AttributeTypes()
	}
	if err := enc.EncodeMapLen(len(types)); err != nil {
		return err
	}
	for name, ty := range types {
		if err := enc.EncodeString(name); err != nil {
			return err
		}
		if err := packValue(enc, values[name], ty); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}
