package engine

import (
	"encoding/json"
	"math/big"
	"slices"
	"strconv"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/provider/tables"
)

// stateTime is how upstream writes times, which configurations rely on.
const stateTime = "2006-01-02 15:04:05.999999999 -0700 MST"

func parseTime(s string) (time.Time, bool) {
	for _, layout := range []string{time.RFC3339Nano, stateTime, time.RFC1123, time.RFC1123Z} {
		if t, err := time.Parse(layout, s); err == nil {
			return t.UTC(), true
		}
	}
	return time.Time{}, s == ""
}

// convert turns one scalar from the API into its form in state. A value of
// another type than described is converted if it can be, and never fails a read.
func (f *field) convert(value any) any {
	switch f.Kind {
	case tables.Bool:
		return value == true || value == "true"
	case tables.Int, tables.Float:
		return toNumber(value, f.Kind == tables.Int)
	case tables.JSON:
		return jsonText(value)
	case tables.Time:
		if t, ok := parseTime(text(value)); ok {
			// A write answers in nanoseconds, and every later read in milliseconds.
			return t.Truncate(time.Millisecond).Format(stateTime)
		}
	}
	if s, ok := value.(string); ok {
		return s
	}
	return jsonText(value)
}

func toNumber(value any, whole bool) json.Number {
	digits := text(value)
	if n, ok := value.(json.Number); ok {
		digits = n.String()
	}
	if _, err := strconv.ParseInt(digits, 10, 64); err == nil {
		return json.Number(digits)
	}
	n, _, err := big.ParseFloat(digits, 10, 64, big.ToNearestEven)
	if err != nil || n.IsInf() {
		return "0"
	}
	if whole {
		i, _ := n.Int64()
		return json.Number(strconv.FormatInt(i, 10))
	}
	return json.Number(digits)
}

// wire turns one scalar from Terraform into its form in the API.
func (f *field) wire(value any) any {
	switch f.Kind {
	case tables.JSON:
		return parse(value)
	case tables.Time:
		if t, ok := parseTime(text(value)); ok {
			if t.IsZero() {
				return nil
			}
			return t.Format(time.RFC3339Nano)
		}
	}
	return value
}

// same compares two scalars by meaning. Null is the zero value.
func (f *field) same(a, b any) bool {
	switch f.Kind {
	case tables.Bool:
		return (a == true) == (b == true)
	case tables.Int:
		return toNumber(a, true) == toNumber(b, true)
	case tables.Float:
		// The server, and upstream's states, hold many of these in 32 bits.
		x, _ := toNumber(a, false).Float64()
		y, _ := toNumber(b, false).Float64()
		return x == y || x == float64(float32(y)) || y == float64(float32(x))
	default:
		return text(a) == text(b) || f.respelled(f.Attribute, text(a), text(b), nil)
	}
}

// respelled is the field's DiffSuppressFunc.
func (f *field) respelled(key, a, b string, d *schema.ResourceData) bool {
	switch f.Kind {
	case tables.Time:
		return f.convert(a) == f.convert(b)
	case tables.JSON:
		return sameJSONText(key, a, b, d)
	}
	return slices.ContainsFunc(f.spellings, func(same schema.SchemaDiffSuppressFunc) bool { return same(key, a, b, d) })
}

// unset reports whether a scalar says "no value": null, "", or a zero that cannot be meant.
func (f *field) unset(value any) bool {
	switch value := value.(type) {
	case nil:
		return true
	case string:
		return value == "" || f.Kind == tables.Time && f.wire(value) == nil
	case json.Number:
		return value == "0" && (f.has(Derived) || checkNumber(f.Limits, 0) != nil)
	}
	return false
}
