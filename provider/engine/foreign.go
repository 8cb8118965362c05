package engine

import (
	"slices"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

// foreign returns the test for members that stay although the configuration lacks them.
func (c *Call) foreign(f *field, v sides) func(member Values) bool {
	onlyRecorded := v.config == nil || f.has(Mirrored) && (c.record.exists() || c.Creating())
	if !onlyRecorded {
		return f.ownedByServer
	}
	if f.Kind == tables.Reference {
		recorded := map[string]bool{}
		for _, member := range list(v.wrote) {
			recorded[c.record.moidOf(f, object(member))] = true
		}
		return func(member Values) bool { return !recorded[moidOf(member)] }
	}
	return func(member Values) bool {
		return f.ownedByServer(member) || f.pair([]any{member}, list(v.wrote))[0] < 0
	}
}

// keepForeign adds to the body the parts of the live object that are not this
// resource's to remove, since a write replaces a list whole, and may a nested object.
func (c *Call) keepForeign() {
	for _, f := range c.resource.fields {
		if !f.nests() || c.Object[f.Name] == nil {
			continue
		}
		switch sent := c.Body[f.Name].(type) {
		case []any:
			c.Body[f.Name] = append(sent, c.foreignMembers(f, sent)...)
		case client.Document:
			if f.Kind == tables.Object && (c.Creating() || c.record.TakenOver || c.resource.is(Shared)) {
				f.keepSettings(sent, object(c.Object[f.Name]))
			}
		}
	}
}

func (c *Call) foreignMembers(f *field, sent []any) []any {
	written := func(values Values) any {
		if inJSON := parseObject(values[extras])[f.Name]; inJSON != nil {
			return flattener{}.members(f, inJSON, nil, "")
		}
		return values[f.Attribute]
	}
	isForeign := c.foreign(f, sides{config: written(c.written), wrote: written(c.record.Wrote)})
	docs := list(c.Object[f.Name])
	live := flattener{}.members(f, docs, nil, "")
	var kept []any
	for i, j := range f.pair(live, flattener{}.members(f, sent, nil, "")) {
		if j < 0 && isForeign(object(live[i])) && object(docs[i])["Propagated"] != true {
			kept = append(kept, Writable(f.Property, docs[i]))
		}
	}
	return kept
}

// keepSettings adds to a nested object the values that someone else has set in the live one.
func (f *field) keepSettings(sent, live client.Document) {
	if len(f.members().Concrete()) > 1 && sent["ObjectType"] != live["ObjectType"] {
		return
	}
	for _, inner := range f.members().subtype(text(sent["ObjectType"])).fields {
		held := inner.flatten(live)
		_, given := sent[inner.Name]
		if !given && inner.sendable() && !inner.has(Derived) && inner.chosen == nil && !inner.unset(held) && !inner.alike(held, inner.initial()) {
			sent[inner.Name] = Writable(inner.Property, live[inner.Name])
		}
	}
}

// withoutRecorded plans a list that was taken out of the configuration.
func (p *planner) withoutRecorded(f *field, v sides) (any, verdict) {
	isForeign := p.call.foreign(f, v)
	rest := slices.DeleteFunc(slices.Clone(list(v.prior)), func(member any) bool { return !isForeign(object(member)) })
	if len(rest) == len(list(v.prior)) {
		return v.prior, unchanged
	}
	return rest, p.differs(v)
}
