package engine

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"
)

// Values go to and from Terraform's wire format directly. The SDK's cty checks
// every member's type against its siblings', which dominates on large values,
// and drops what Terraform knows about an unknown one.

// Unknown values are extensions. A refined one holds a map of facts, here "null: false".
const refinedExtension = 12

var (
	plainUnknown   = msgpack.RawMessage{msgpcode.FixExt1, 0, 0}
	notNullUnknown = msgpack.RawMessage{msgpcode.Ext8, 3, refinedExtension, 0x81, 1, msgpcode.False}
)

func pack(values Values, ty cty.Type) (*tfprotov5.DynamicValue, error) {
	var buffer bytes.Buffer
	err := packValue(msgpack.NewEncoder(&buffer), values, ty)
	return &tfprotov5.DynamicValue{MsgPack: buffer.Bytes()}, err
}

func packValue(enc *msgpack.Encoder, value any, ty cty.Type) error {
	switch value := value.(type) {
	case Unknown:
		if value.Promised {
			return enc.Encode(notNullUnknown)
		}
		return enc.Encode(plainUnknown)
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
		if value == nil {
			return enc.EncodeNil()
		}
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

func unpack(packed *tfprotov5.DynamicValue, ty cty.Type) (Values, error) {
	if packed == nil || len(packed.MsgPack) == 0 {
		return nil, nil
	}
	value, err := unpackValue(msgpack.NewDecoder(bytes.NewReader(packed.MsgPack)), ty)
	return object(value), err
}

func unpackValue(dec *msgpack.Decoder, ty cty.Type) (any, error) {
	switch code, err := dec.PeekCode(); {
	case err != nil:
		return nil, err
	case code == msgpcode.Nil:
		return nil, dec.Skip()
	case msgpcode.IsExt(code):
		kind, size, err := dec.DecodeExtHeader()
		if err != nil {
			return nil, err
		}
		return Unknown{Promised: kind == refinedExtension}, dec.ReadFull(make([]byte, size))
	case ty == cty.Number:
		n, err := dec.DecodeInterfaceLoose()
		if fraction, ok := n.(float64); ok {
			return json.Number(strconv.FormatFloat(fraction, 'f', -1, 64)), err
		}
		return json.Number(fmt.Sprint(n)), err
	case ty.IsPrimitiveType():
		return dec.DecodeInterface()
	case ty.IsListType():
		n, err := dec.DecodeArrayLen()
		members := make([]any, n)
		for i := 0; i < n && err == nil; i++ {
			members[i], err = unpackValue(dec, ty.ElementType())
		}
		return members, err
	}
	return unpackObject(dec, ty)
}

func unpackObject(dec *msgpack.Decoder, ty cty.Type) (Values, error) {
	n, err := dec.DecodeMapLen()
	values := make(Values, n)
	for i := 0; i < n && err == nil; i++ {
		var name string
		switch name, err = dec.DecodeString(); {
		case err != nil:
		case ty.IsMapType():
			values[name], err = unpackValue(dec, ty.ElementType())
		default:
			values[name], err = unpackValue(dec, ty.AttributeType(name))
		}
	}
	return values, err
}
