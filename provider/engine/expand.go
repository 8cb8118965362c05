package engine

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

// An expander builds the body of a write. The configuration says which keys are
// sent, and the plan says with what value, since only the plan has ignore_changes
// applied. It writes each Moid that it resolves back into the plan.
type expander struct {
	ctx  context.Context //nolint:containedctx // an expander lives for one request
	call *Call
	// trusted are the Moids that were sent without being looked up.
	trusted []trustedMoid
}

type trustedMoid struct {
	path   string
	target spelling
}

// body returns what a create or an update sends.
func (x *expander) body() (client.Document, error) {
	c := x.call
	body := client.Document{}
	top := objectSides{config: c.written, prior: c.Prior, wrote: c.record.Wrote, got: c.record.Answered}
	for _, f := range c.resource.fields {
		planned, config := c.Planned[f.Attribute], c.written[f.Attribute]
		if !f.sendable() || f.Attribute == moid || !c.Changes(f.Attribute) && !c.Creating() {
			continue
		}
		// On create, an empty value is no value: the server refuses some, and
		// an object that is taken over keeps what it has.
		if config == nil && (c.Creating() || isUnknown(planned) || f.has(Command)) || c.Creating() && config == "" {
			continue
		}
		value, err := x.value(f, planned, top.of(f.Attribute))
		if err != nil {
			return nil, err
		}
		if value != nil || !c.Creating() {
			body[f.Name] = value
		}
	}
	c.addWriteOnly(body)
	if c.Creating() || !sameExtras(c.Planned[extras], c.Prior[extras]) {
		before := parseObject(c.Prior[extras])
		for name, value := range extraProperties(c.resource.shape, c.Planned, c.written, c.record.Wrote) {
			if was, held := before[name]; !held || !reflect.DeepEqual(value, was) {
				body[name] = value
			}
		}
	}
	return body, nil
}

// extraProperties returns what an object's additional_properties send.
func extraProperties(s *shape, planned, config, wrote Values) client.Document {
	properties := parseObject(config[extras])
	values := parseObject(planned[extras])
	for name := range properties {
		// A planned value that only adds the server's keys says nothing new.
		if value, ok := values[name]; ok && !(jsonPlace{shape: s}).key(name, nil).covers(properties[name], value) {
			properties[name] = value
		}
		if f := s.byName[name]; f != nil && (f.Is(tables.ReadOnly) || isTypeTag(name)) {
			delete(properties, name)
		} else if f != nil {
			properties[name] = Writable(f.Property, properties[name])
		}
	}
	before := parseObject(wrote[extras])
	// A key that has moved to its own attribute is not removed.
	maps.DeleteFunc(before, func(name string, _ any) bool { return s.byName[name] != nil && config[s.byName[name].Attribute] != nil })
	return jsonPlace{shape: s}.withResets(before, properties)
}

func (x *expander) value(f *field, planned any, v sides) (any, error) {
	// Where the plan shows the server's last answer, the question is asked again.
	if isUnknown(planned) || v.config != nil && !f.nests() && f.answered(v) {
		planned = f.fresh(v.config)
	}
	switch {
	case f.nests():
		return x.members(f, list(planned), v)
	case f.Is(tables.Array):
		scalars := make([]any, len(list(planned)))
		for i, member := range list(planned) {
			scalars[i] = f.wire(member)
		}
		return scalars, nil
	case planned == nil:
		planned = f.zero()
	}
	if planned == json.Number("0") && f.unset(planned) {
		return nil, nil // there is no number that says "none"
	}
	return f.wire(planned), nil
}

func (x *expander) members(f *field, planned []any, v sides) (any, error) {
	configured := list(v.config)
	if !f.Is(tables.Array) && f.Kind == tables.Object && len(planned) > 0 && v.config == nil {
		configured = []any{Values{}}
	}
	var order, held, recorded, answered []int
	if f.Kind == tables.Object {
		held, recorded, answered = f.pair(configured, list(v.prior)), f.pair(configured, list(v.wrote)), f.pair(configured, list(v.got))
	}
	if f.has(Unordered) {
		order = f.pair(configured, planned)
	}
	docs := make([]any, 0, len(configured))
	sent := map[string]bool{}
	for i, member := range configured {
		next := at(planned, i)
		if order != nil {
			next = at(planned, order[i])
		}
		if next == nil {
			continue
		}
		var doc client.Document
		var err error
		if path := memberPath(v.path, i); f.Kind == tables.Reference {
			doc, err = x.reference(f, next, object(member), path)
		} else {
			doc, err = x.object(f, next, objectSides{
				object(member), at(v.prior, held[i]), at(v.wrote, recorded[i]), at(v.got, answered[i]), path,
			})
		}
		if err != nil {
			return nil, err
		}
		// The server refuses a member twice.
		if id := text(doc["Moid"]); f.Kind != tables.Reference || id == "" || !sent[id] {
			docs, sent[id] = append(docs, doc), true
		}
	}
	if f.Is(tables.Array) {
		return docs, nil
	} else if len(docs) == 0 {
		return nil, nil
	}
	return docs[0], nil
}

func (x *expander) object(f *field, planned Values, o objectSides) (client.Document, error) {
	s := f.members()
	class, held := s.typeOf(o.config), text(o.prior[objectType])
	if class == "" && len(o.config) == 0 {
		class = held
	}
	// The server may merge a single object into the one that it has, so what
	// the user took out of it is reset. It replaces a list whole.
	merged := !f.Is(tables.Array) && o.prior != nil && (held == "" || held == class)
	doc := client.Document{}
	for _, member := range s.fields {
		next, v := planned[member.Attribute], o.of(member.Attribute)
		reset := merged && Known(next) && !member.alike(next, v.prior)
		if !member.sendable() || v.config == nil && !reset {
			continue
		}
		value, err := x.value(member, next, v)
		if err != nil {
			return nil, err
		}
		doc[member.Name] = value
	}
	if f.embeds() && o.config[moid] != nil {
		found, err := x.reference(f, planned, o.config, o.path)
		if err != nil {
			return nil, err
		}
		doc["Moid"], class = found["Moid"], text(found["ObjectType"])
	}
	if !merged {
		o.wrote = nil
	}
	maps.Copy(doc, extraProperties(s.subtype(class), planned, o.config, o.wrote))
	if class != "" && s.byName["ObjectType"] != nil {
		doc["ClassId"], doc["ObjectType"] = class, class
	}
	return doc, nil
}

func (x *expander) reference(f *field, planned, config Values, path string) (client.Document, error) {
	c := x.call
	spelled := planned
	if text(planned[moid]) == "" {
		spelled = config
	}
	target := f.spelling(spelled)
	attribute := path + moid
	if target.filter != "" {
		attribute = path + selector
	}
	found, err := c.session.resolve(x.ctx, target)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", attribute, err)
	}
	id := text(found["Moid"])
	if target.moid != "" {
		x.trusted = append(x.trusted, trustedMoid{attribute, target})
	} else if id != "" {
		put(&c.record.Resolved, f.spelling(config).key(), id)
	}
	if f.has(Source) {
		source, err := c.session.fetch(x.ctx, target)
		if err != nil {
			return nil, fmt.Errorf("%s: %s: %w", attribute, target, err)
		}
		put(&c.record.Sources, id, text(source["Name"]))
	}
	planned[moid], planned[objectType] = id, text(found["ObjectType"])
	if isUnknown(planned[selector]) {
		planned[selector] = config[selector]
	}
	return maps.Clone(found), nil
}

// blame finds the reference behind a refusal, since the server's message does not name the attribute.
func (x *expander) blame(ctx context.Context, refusal error) error {
	const atMost = 50
	for _, sent := range x.trusted[:min(len(x.trusted), atMost)] {
		if _, err := x.call.session.fetch(ctx, sent.target); client.IsNotFound(err) {
			return fmt.Errorf("%s: %s matches no %s: %w", sent.path, sent.target, sent.target.scope(), refusal)
		}
	}
	return refusal
}
