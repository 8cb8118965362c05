package engine

import (
	"slices"

	"terraform-provider-intersight/provider/tables"
)

// members plans a list of objects or references. A single one is a list of at most one.
func (p *planner) members(f *field, v sides) (any, verdict) {
	config, prior := list(v.config), list(v.prior)
	if v.config == nil {
		switch {
		case v.wrote == nil || len(prior) == 0:
			return v.prior, unchanged
		case f.Is(tables.Array) || f.Kind == tables.Reference:
			return p.withoutRecorded(f, v)
		case len(f.target.Concrete()) > 1:
			return []any{}, p.differs(v)
		}
		// The server keeps such an object for good, so removing it resets what it set.
		config = []any{Values{}}
	}

	partners := p.partners(f, config, prior)
	var foreign, dropped []any
	isForeign := p.call.foreign(f, v)
	for _, member := range leftOver(prior, partners) {
		if isForeign(object(member)) {
			foreign = append(foreign, member)
		} else {
			dropped = append(dropped, member)
		}
	}

	var recorded, answered []int
	if f.Kind == tables.Object {
		recorded, answered = f.pair(config, list(v.wrote)), f.pair(config, list(v.got))
	}
	next := make([]any, len(config), len(config)+len(foreign))
	outcome, inPlace, open := unchanged, true, 0
	for i, j := range partners {
		member, part := object(config[i]), changed
		switch {
		case j == undecided && len(dropped)+len(foreign) > 0:
			// It may yet turn out to be one of the members that are left over.
			next[i], part = p.undecidedMember(f, member, prior), maybe
			open++
		case j < 0:
			next[i] = f.freshMember(member)
		case f.Kind == tables.Reference:
			next[i], part = prior[j], unchanged
		default:
			plan := p.object
			if f.embeds() {
				plan = p.embedded
			}
			next[i], part = plan(f, objectSides{
				member, at(prior, j), at(v.wrote, recorded[i]), at(v.got, answered[i]), memberPath(v.path, j),
			})
		}
		outcome = max(outcome, part)
		inPlace = inPlace && (j == i || j == undecided)
	}

	if len(dropped) > open || !inPlace && !f.isSet() || slices.Contains(partners, unpaired) ||
		open == 0 && slices.Contains(partners, undecided) || open > len(dropped)+len(foreign) {
		outcome = p.differs(v)
	}
	next = append(next, foreign...)
	stable := outcome == changed || inPlace && f.alikeTail(next, prior, len(config))
	if outcome != unchanged && (!stable || open > 0 && len(foreign) > 0 && f.serverOwned == nil) {
		return Unknown{}, outcome
	}
	return next, outcome
}

// alikeTail reports whether two lists are as long as each other, and alike from a position on.
func (f *field) alikeTail(a, b []any, from int) bool {
	return len(a) == len(b) && slices.EqualFunc(a[from:], b[from:], func(x, y any) bool {
		return f.members().alike(object(x), object(y))
	})
}

func (p *planner) partners(f *field, config, prior []any) []int {
	if f.Kind == tables.Reference {
		return p.referencePartners(f, config, prior)
	}
	return f.pair(config, prior)
}

func (p *planner) undecidedMember(f *field, config Values, prior []any) Values {
	next := f.members().unknown()
	if f.Kind != tables.Reference {
		p.unknowns++
		return next
	}
	target := f.target
	if class := tables.Find(f.targetClass(config)); class != nil {
		target = class
		if !slices.ContainsFunc(prior, func(member any) bool { return text(object(member)[objectType]) == "" }) {
			next[objectType] = class.Name
		}
	}
	p.doubts = append(p.doubts, f.doubt(target, config, prior))
	return next
}
