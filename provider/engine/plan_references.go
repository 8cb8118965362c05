package engine

import (
	"cmp"
	"errors"
	"slices"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

// A doubt is a reference whose target will be known only during apply.
type doubt struct {
	field  *field
	target *tables.Class
	prior  any
	// spelled is set for a name or a selector that matches nothing yet.
	spelled bool
	// promised is set for the Moid of an object that the plan creates.
	promised bool
}

func (f *field) doubt(target *tables.Class, config Values, prior any) doubt {
	return doubt{f, target, prior, isSpelled(config), config[moid] == Unknown{Promised: true}}
}

// isSpelled reports whether all that names the reference's target is known.
func isSpelled(reference Values) bool {
	return text(reference[moid]) != "" || reference[moid] == nil && text(reference[selector]) != "" && Known(reference[objectType])
}

// referencePartners pairs references by the object that they denote, however they are spelled.
func (p *planner) referencePartners(f *field, config, prior []any) []int {
	if len(prior) == 0 {
		return slices.Repeat([]int{unpaired}, len(config))
	}
	held := make(map[string]bool, len(prior))
	for _, member := range prior {
		held[moidOf(object(member))] = true
	}
	partners := pairBy(config, prior, func(member Values) string { return p.denoted(f, member, held) }, moidOf)
	if len(partners) == 1 && partners[0] < 0 && isSpelled(at(config, 0)) && len(prior) == 1 && p.republished(f, at(config, 0), at(prior, 0)) {
		partners[0] = 0
	}
	return partners
}

// denoted returns the Moid that a reference stands for, or "" if that cannot be told yet.
func (p *planner) denoted(f *field, reference Values, held map[string]bool) string {
	if !isSpelled(reference) {
		return ""
	}
	target, last := f.spelling(reference), p.record.moidOf(f, reference)
	// A name that has passed to another object is no reason to replace this one, or to run it again.
	if target.moid != "" || held[last] && (p.replacing || p.call.resource.is(Job)) {
		return last
	}
	found, err := p.call.session.resolve(p.ctx, target)
	if found["Moid"] == nil && held[last] {
		return last
	} else if err != nil && !errors.Is(err, errUnresolved) {
		p.err = errors.Join(p.err, err)
	}
	return text(found["Moid"])
}

// embedded plans an object that stands for another one. Whatever is unknown in it is a doubt about that object.
func (p *planner) embedded(f *field, o objectSides) (Values, verdict) {
	others := p.unknowns
	next, outcome := p.object(f, o)
	if p.unknowns = others; outcome == maybe {
		p.doubts = append(p.doubts, f.doubt(cmp.Or(tables.Find(f.targetClass(o.config)), f.target), o.config, []any{o.prior}))
	}
	return next, outcome
}

// embeddedMoid plans the Moid of an embedded object, which is a reference in all but syntax.
func (p *planner) embeddedMoid(f *field, o objectSides) (any, verdict) {
	v := o.of(moid)
	if v.config == nil && v.wrote == nil {
		return v.prior, unchanged
	} else if v.config == nil {
		return "", p.differs(v)
	}
	switch id := p.denoted(f, o.config, map[string]bool{moidOf(o.prior): true}); {
	case id != "" && id == moidOf(o.prior), isSpelled(o.config) && p.republished(f, o.config, o.prior):
		return v.prior, unchanged
	case id == "":
		return Unknown{}, maybe
	}
	return plannedMoid(o.config), p.differs(v)
}

// republished reports whether the configured source is the former one, deleted
// and published again under its name.
func (p *planner) republished(f *field, config, prior Values) bool {
	if !f.has(Source) {
		return false
	}
	if _, gone := p.sourceName(f, prior); !gone {
		return false
	}
	was, recorded := p.record.Sources[moidOf(prior)]
	if !recorded {
		return true
	}
	name, gone := p.sourceName(f, config)
	return gone || name == was
}

func (p *planner) sourceName(f *field, reference Values) (name string, gone bool) {
	source, err := p.call.session.fetch(p.ctx, f.spelling(reference))
	if client.IsNotFound(err) || errors.Is(err, errUnresolved) {
		return "", true
	}
	p.err = errors.Join(p.err, err)
	return text(source["Name"]), false
}

// forcesReplacement reports whether a reference that is not known yet is going to
// denote another object. It is only if this plan creates one; an unknown that
// comes from a data source is nearly always the same object again. If that
// guess is wrong, Terraform stops the apply, and nothing is lost.
func (p *planner) forcesReplacement(d doubt) bool {
	created := p.call.session.plannedNames(d.target)
	switch {
	case len(created) == 0:
		return false
	case d.field.has(Home):
		return d.spelled
	case p.call.resource.is(Job) && !d.spelled && !d.promised:
		return false // the new object may be an unrelated one, and a job cannot be undone
	case !d.field.has(Source) || len(list(d.prior)) != 1:
		return true
	}
	was, gone := p.sourceName(d.field, at(d.prior, 0))
	if gone {
		was = p.record.Sources[moidOf(at(d.prior, 0))]
	}
	return was != "" && !slices.Contains(created, was) && !slices.Contains(created, "")
}
