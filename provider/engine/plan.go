package engine

import (
	"context"
	"maps"
	"slices"
	"strings"

	"terraform-provider-intersight/provider/tables"
)

// A verdict says whether a value changes. The verdict on a whole is the highest of its parts'.
type verdict uint8

const (
	unchanged verdict = iota
	maybe             // it depends on values that are not known yet
	changed
)

// sides is one value as each party has it.
type sides struct {
	config any // what the user writes now; nil if nothing
	prior  any // what state holds
	wrote  any // what the user wrote at the last apply
	got    any // what the server made of that, if it differed
	path   string
}

// objectSides is sides for an object.
type objectSides struct {
	config, prior, wrote, got Values
	path                      string
}

func (o objectSides) of(attribute string) sides {
	return sides{o.config[attribute], o.prior[attribute], o.wrote[attribute], o.got[attribute], o.path + attribute}
}

// A planner works out the next value of attributes. Terraform plans again during
// apply and refuses any difference in what was known, so whatever may turn out
// either way is planned as unknown.
type planner struct {
	ctx    context.Context //nolint:containedctx // a planner lives for one request
	call   *Call
	record *record
	// cautious leaves alone whatever the user has never configured.
	cautious bool
	// replacing is set for an attribute whose change needs a new object.
	replacing bool
	// differences are the paths of the configured values that state does not have.
	differences []string
	// doubts are the references whose target is not known yet.
	doubts []doubt
	// unknowns counts the other values that are not.
	unknowns int
	err      error
}

// value returns the next value of a field of the object.
func (p *planner) value(s *shape, f *field, o objectSides) (any, verdict) {
	v := o.of(f.Attribute)
	switch {
	case !f.sendable():
		return v.prior, unchanged
	case f.has(Command):
		return p.command(f, v)
	case v.config == nil && f.has(Derived):
		return v.prior, unchanged
	case f.answered(v) && (f.chosen == nil || o.path == ""):
		// Where an overlay knows what the server's choice depends on, it has the last word.
		if Known(v.config) {
			return v.prior, unchanged
		}
		return Unknown{}, maybe
	}
	noted := len(p.differences)
	next, outcome := p.compare(f, v)
	if outcome != unchanged && f.chosen != nil && Known(v.config) && (v.config != nil || v.wrote == nil) && f.chosen(s.document(o.config), s.document(o.prior)) {
		outcome, p.differences = unchanged, p.differences[:noted]
		if !Known(o.config) {
			return Unknown{}, maybe
		}
	}
	if outcome == unchanged {
		return v.prior, unchanged
	}
	return next, outcome
}

// answered reports whether the server has answered this very configuration with this very value.
func (f *field) answered(v sides) bool {
	return v.got != nil && mayEqual(v.config, v.wrote) && f.alike(v.prior, v.got)
}

func (p *planner) compare(f *field, v sides) (any, verdict) {
	switch {
	case isUnknown(v.config):
		if f.Kind == tables.Reference || f.embeds() {
			p.doubts = append(p.doubts, doubt{field: f, target: f.target, prior: v.prior})
		} else {
			p.unknowns++
		}
		return v.config, maybe
	case f.nests():
		return p.members(f, v)
	case f.Is(tables.Array):
		return p.scalars(f, v)
	case f.Kind == tables.JSON:
		return p.json(jsonPlace{}, v, nil)
	}
	return p.scalar(f, v)
}

// differs notes that a value changes.
func (p *planner) differs(v sides) verdict {
	if v.config != nil || v.wrote != nil {
		p.differences = append(p.differences, v.path)
	}
	return changed
}

func (p *planner) command(f *field, v sides) (any, verdict) {
	switch {
	case v.config == nil || len(list(v.config)) == 0 && f.Is(tables.Array):
		return v.prior, unchanged
	case isUnknown(v.config):
		return v.config, maybe
	}
	own := planner{ctx: p.ctx, call: p.call, record: p.record, cautious: true}
	if _, outcome := own.compare(f, sides{config: v.config, prior: v.prior}); outcome == unchanged {
		return v.prior, unchanged
	}
	return f.fresh(v.config), changed
}

func (p *planner) scalar(f *field, v sides) (any, verdict) {
	want := v.config
	switch {
	case want == nil && !p.resets(f, v):
		return v.prior, unchanged
	case want == nil:
		want = f.initial()
	case p.lostSecret(f, v):
		return v.prior, unchanged
	}
	if f.same(want, v.prior) {
		return v.prior, unchanged
	}
	return want, p.differs(v)
}

// resets reports whether a scalar that is not configured belongs at its initial value.
func (p *planner) resets(f *field, v sides) bool {
	switch {
	case v.wrote != nil:
		return true
	case p.cautious || p.replacing || f.computed() || f.unset(v.prior):
		return false
	case p.record.exists():
		return f.Is(tables.HasDefault)
	}
	// With no record this plans as upstream does. Terraform leaves secrets out of
	// the configuration that it generates for an import.
	return !p.record.Imported || !f.Is(tables.Secret)
}

// lostSecret reports whether a new object would be planned only because state never held the value.
func (p *planner) lostSecret(f *field, v sides) bool {
	return p.replacing && v.wrote == nil && !p.record.exists() && f.Is(tables.WriteOnly|tables.Secret) && empty(v.prior)
}

func (p *planner) scalars(f *field, v sides) (any, verdict) {
	want, held := list(v.config), f.writtenMembers(list(v.prior))
	if v.config == nil {
		want = slices.DeleteFunc(slices.Clone(held), func(member any) bool {
			return slices.ContainsFunc(list(v.wrote), func(recorded any) bool { return f.same(member, recorded) })
		})
	}
	switch {
	case !Known(want):
		// An unknown member may turn out to be "", which is no member.
		p.unknowns++
		return Unknown{}, maybe
	case slices.EqualFunc(want, held, f.same):
		return v.prior, unchanged
	}
	return want, p.differs(v)
}

// extras plans an object's additional_properties.
func (p *planner) extras(s *shape, o objectSides) (any, verdict) {
	v := o.of(extras)
	if v.got != nil && Known(v.config) && mayEqual(v.config, v.wrote) && sameExtras(v.prior, v.got) {
		return v.prior, unchanged
	}
	return p.json(jsonPlace{shape: s}, v, o.prior)
}

// json plans a JSON attribute. Its keys may also name the attributes beside it.
func (p *planner) json(place jsonPlace, v sides, beside Values) (any, verdict) {
	switch {
	case isUnknown(v.config):
		p.unknowns++
		return v.config, maybe
	case empty(v.config) && empty(v.wrote):
		return v.prior, unchanged
	}
	now, before := parse(v.config), parse(v.wrote)
	held := overlaid(parse(p.record.Served[v.path]), parse(v.prior))
	if place.shape != nil {
		attributes := Values{}
		for name := range object(overlaid(before, now)) {
			if f := place.shape.byName[name]; f != nil {
				attributes[name] = f.document(beside[f.Attribute])
			}
		}
		held = overlaid(attributes, held)
	}
	if p.replacing && !p.record.exists() {
		now = within(now, held)
		if blank(held) {
			return v.prior, unchanged
		}
	}
	if now == nil && object(before) != nil {
		now = Values{}
	}
	if place.covers(now, held) && !dropsKey(before, now, held) {
		return v.prior, unchanged
	}
	return text(v.config), p.differs(v)
}

// object plans a nested object that has a partner in state.
func (p *planner) object(f *field, o objectSides) (Values, verdict) {
	s := f.members()
	class, held := s.typeOf(o.config), text(o.prior[objectType])
	if len(s.Concrete()) > 1 && (isUnknown(o.config[objectType]) || isUnknown(o.config[classID])) {
		p.unknowns++
		return s.unknown(), maybe
	}
	if len(s.Concrete()) > 1 && class != "" && held != "" && class != held {
		return s.fresh(o.config), p.differs(sides{config: class, path: o.path + objectType})
	}
	next := maps.Clone(o.prior)
	var outcome verdict
	next[extras], outcome = p.extras(s.subtype(class), o)
	inJSON := parseObject(o.config[extras])
	for _, member := range s.fields {
		var part verdict
		if _, named := inJSON[member.Name]; named && o.config[member.Attribute] == nil {
			continue
		} else if member.Attribute == moid && f.embeds() {
			next[moid], part = p.embeddedMoid(f, o)
		} else {
			next[member.Attribute], part = p.value(s, member, o)
		}
		outcome = max(outcome, part)
	}
	for _, member := range s.fields {
		if outcome != unchanged && member.has(Derived) && o.config[member.Attribute] == nil {
			next[member.Attribute] = Unknown{}
		}
	}
	return next, outcome
}

// fresh plans a value that has no past.
func (f *field) fresh(config any) any {
	switch {
	case !f.sendable(), config == nil && (f.has(Derived) || f.nests() || f.Is(tables.Array)):
		return Unknown{}
	case config == nil && f.Is(tables.HasDefault):
		return f.initial()
	case config == nil && f.computed():
		return Unknown{}
	case !f.nests() && !Known(config):
		return Unknown{}
	case !f.nests() || isUnknown(config):
		return config
	}
	members := make([]any, len(list(config)))
	for i, member := range list(config) {
		members[i] = f.freshMember(object(member))
	}
	return members
}

func (f *field) freshMember(config Values) Values {
	if f.Kind != tables.Reference {
		next := f.members().fresh(config)
		if f.embeds() {
			next[moid] = plannedMoid(config)
		}
		return next
	}
	next := Values{classID: moRef, objectType: Unknown{}, moid: plannedMoid(config), selector: config[selector]}
	if class := f.targetClass(config); class != "" && !isUnknown(config[objectType]) {
		next[objectType] = class
	}
	return next
}

// plannedMoid is unknown for any spelling but the Moid itself, which is what state will hold.
func plannedMoid(reference Values) any {
	if id := moidOf(reference); moidPattern.MatchString(id) {
		return strings.ToLower(id)
	}
	return Unknown{}
}

func (s *shape) fresh(config Values) Values {
	next := Values{extras: config[extras]}
	for _, f := range s.fields {
		next[f.Attribute] = f.fresh(config[f.Attribute])
	}
	if class := s.typeOf(config); class != "" && s.byName["ObjectType"] != nil {
		next[classID], next[objectType] = class, class
	}
	return next
}
