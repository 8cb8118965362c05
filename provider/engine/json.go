package engine

import (
	"encoding/json"
	"maps"
	"math/big"
	"reflect"
	"slices"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

// parse reads a JSON attribute. Validation has refused invalid text, so that reads as null.
func parse(attribute any) any {
	if text(attribute) == "" {
		return nil
	}
	value, _ := client.ParseJSON([]byte(text(attribute)))
	return value
}

func parseObject(attribute any) client.Document { return object(parse(attribute)) }

// jsonText writes a JSON attribute, which is "" when there is nothing in it.
func jsonText(value any) string {
	encoded, _ := json.Marshal(value) // decoded JSON always encodes
	if s := string(encoded); s != "null" && s != "{}" && s != "[]" && s != `""` {
		return s
	}
	return ""
}

// sameJSONText suppresses differences of layout and key order.
func sameJSONText(_, a, b string, _ *schema.ResourceData) bool {
	x, y := parse(a), parse(b)
	return x != nil && reflect.DeepEqual(x, y)
}

// empty reports whether there is nothing in the value but null, "", [] and {}.
func empty(value any) bool { return hollow(value, func(string) bool { return false }) }

// blank is empty for the server's values, whose objects always name their type.
func blank(value any) bool { return hollow(value, isTypeTag) }

func hollow(value any, ignored func(key string) bool) bool {
	switch value := value.(type) {
	case []any:
		return !slices.ContainsFunc(value, func(member any) bool { return !hollow(member, ignored) })
	case client.Document:
		for key, member := range value {
			if !ignored(key) && !hollow(member, ignored) {
				return false
			}
		}
		return true
	}
	return value == nil || value == ""
}

func sameNumber(a, b json.Number) bool {
	const bits = 512
	x, _, errX := big.ParseFloat(a.String(), 10, bits, big.ToNearestEven)
	y, _, errY := big.ParseFloat(b.String(), 10, bits, big.ToNearestEven)
	return a == b || errX == nil && errY == nil && x.Cmp(y) == 0
}

// A jsonPlace is what the tables know of a place in a JSON attribute, if anything.
type jsonPlace struct {
	shape *shape
	field *field
}

func (p jsonPlace) key(name string, parent client.Document) jsonPlace {
	s := p.shape
	if p.field != nil && p.field.nests() {
		s = p.field.members()
		if p.field.Kind == tables.Object {
			s = s.subtype(text(parent["ObjectType"]))
		}
	}
	if s == nil {
		return jsonPlace{}
	}
	return jsonPlace{field: s.byName[name]}
}

// covers reports whether held has everything that the user wrote. Keys that
// only held has, and values that are empty on both sides, make no difference.
func (p jsonPlace) covers(written, held any) bool {
	switch written := written.(type) {
	case client.Document:
		if object(held) == nil && !blank(held) {
			return false
		}
		for key, value := range written {
			if isTypeTag(key) && empty(value) {
				continue
			}
			if !p.key(key, written).covers(value, object(held)[key]) {
				return false
			}
		}
		return true
	case []any:
		return p.coversList(written, held)
	case json.Number:
		n, ok := held.(json.Number)
		return ok && sameNumber(written, n)
	case bool:
		return held == written
	}
	if empty(written) {
		return blank(held)
	}
	if reference := object(held); reference != nil {
		return reference["Moid"] == written
	}
	s, ok := held.(string)
	return ok && (s == written || p.field != nil && p.field.respelled("", text(written), s, nil))
}

func (p jsonPlace) coversList(written []any, held any) bool {
	if empty(written) {
		return blank(held)
	}
	want := slices.DeleteFunc(slices.Clone(written), empty)
	have := slices.DeleteFunc(slices.Clone(list(held)), empty)
	if p.field != nil && p.field.isSet() {
		if p.field.serverOwned != nil {
			have = slices.DeleteFunc(have, func(member any) bool { return p.field.serverOwned(object(member)) })
		}
		return len(want) == len(have) && !slices.ContainsFunc(want, func(member any) bool {
			return !slices.ContainsFunc(have, func(candidate any) bool { return p.covers(member, candidate) })
		})
	}
	return slices.EqualFunc(want, have, p.covers)
}

// project returns the server's value in the outline that the user wrote: their
// keys only, their spelling where it is equivalent, and their secrets.
func (p jsonPlace) project(written, served any) any {
	if p.covers(written, served) {
		return written
	}
	if want, have := object(written), object(served); want != nil && (have != nil || served == nil) {
		projected := make(client.Document, len(want))
		for key, value := range want {
			place, answer := p.key(key, want), have[key]
			switch {
			case blank(answer) && neverEchoed(key, have), isTypeTag(key) && empty(value):
				projected[key] = value
			default:
				if kept := place.project(value, answer); answer != nil || empty(value) || !empty(kept) {
					projected[key] = kept
				}
			}
		}
		return projected
	}
	want, have := list(written), list(served)
	if len(want) == 0 || len(want) != len(have) {
		return served
	}
	projected := make([]any, len(have))
	for i, member := range have {
		projected[i] = p.project(namesake(want, member, i), member)
	}
	return projected
}

// neverEchoed reports whether the server takes the key and leaves it out of its answers.
func neverEchoed(key string, answer client.Document) bool {
	_, flagged := answer["Is"+key+"Set"]
	return flagged || client.IsSecret(key) && key != "Key" || key == "Selector" && !empty(answer["Moid"])
}

// namesake returns the member of the list that has the other's name, or else its position.
func namesake(members []any, other any, position int) any {
	if name := text(object(other)["Name"]); name != "" && object(members[position])["Name"] != name {
		if i := slices.IndexFunc(members, func(member any) bool { return object(member)["Name"] == name }); i >= 0 {
			return members[i]
		}
	}
	return members[position]
}

// overlaid returns below with above laid over it, at any depth.
func overlaid(below, above any) any {
	if under, over := object(below), object(above); under != nil && over != nil {
		both := maps.Clone(under)
		for key, value := range over {
			both[key] = overlaid(under[key], value)
		}
		return both
	}
	if under, over := list(below), list(above); len(over) > 0 && len(under) == len(over) {
		both := make([]any, len(over))
		for i := range over {
			both[i] = overlaid(under[i], over[i])
		}
		return both
	}
	if above == nil {
		return below
	}
	return above
}

// dropsKey reports whether the user has taken out a key that still has a value.
func dropsKey(before, now, held any) bool {
	if members := list(before); len(members) == len(list(now)) && len(members) == len(list(held)) {
		for i, member := range members {
			if dropsKey(member, list(now)[i], list(held)[i]) {
				return true
			}
		}
	}
	for key, value := range object(before) {
		current, kept := object(now)[key]
		if !kept && !empty(value) && !isTypeTag(key) && !blank(object(held)[key]) {
			return true
		}
		if kept && dropsKey(value, current, object(held)[key]) {
			return true
		}
	}
	return false
}

// withResets returns the document with an emptied value for each key that the
// user has taken out, since the server leaves a key that is not sent as it is.
func (p jsonPlace) withResets(before, now client.Document) client.Document {
	sent := client.Document{}
	maps.Copy(sent, now)
	for key, value := range before {
		place := p.key(key, before)
		current, kept := now[key]
		switch {
		case !kept && !empty(value) && !isTypeTag(key):
			sent[key] = place.reset(value)
		case object(current) != nil && place.field != nil && place.field.Kind == tables.Object:
			sent[key] = place.withResets(object(value), object(current))
		}
	}
	return sent
}

func (p jsonPlace) reset(value any) any {
	if p.field != nil && p.field.Is(tables.HasDefault) {
		return p.field.initial()
	}
	switch value.(type) {
	case string:
		return ""
	case bool:
		return false
	case json.Number:
		return json.Number("0")
	case []any:
		return []any{}
	}
	return nil
}

// within returns what the user wrote, less the keys that held lacks.
func within(written, held any) any {
	if members := list(written); len(members) > 0 && len(members) == len(list(held)) {
		kept := make([]any, len(members))
		for i, member := range members {
			kept[i] = within(member, list(held)[i])
		}
		return kept
	}
	if object(written) == nil {
		return written
	}
	kept := client.Document{}
	for key, value := range object(written) {
		if other := object(held)[key]; !blank(other) {
			kept[key] = within(value, other)
		}
	}
	return kept
}
