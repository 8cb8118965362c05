package engine

import (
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
	if len(partners) == 1 && partners[0] == unpaired && len(prior) == 1 && p.republished(f, at(config, 0), at(prior, 0)) {
		partners[0] = 0
	}
	return partners
}

// denoted returns the Moid that a reference stands for, or "" if that cannot be
// told yet. It asks the server only about spellings that state does not settle.
func (p *planner) denoted(f *field, reference Values, held map[string]bool) string {
	if isUnknown(reference[moid]) || reference[moid] == nil && (isUnknown(reference[selector]) || isUnknown(reference[objectType])) {
		return ""
	}
	if id := p.record.moidOf(f, reference); held[id] || f.spelling(reference).moid != "" {
		return id
	}
	found, err := p.call.session.resolve(p.ctx, f.spelling(reference))
	if err != nil && !errors.Is(err, errUnresolved) {
		p.err = errors.Join(p.err, err)
	}
	return text(found["Moid"])
}

// embeddedMoid plans the Moid of an embedded object, which is a reference in all but syntax.
func (p *planner) embeddedMoid(f *field, o objectSides) (any, verdict) {
	v := o.of(moid)
	if v.config == nil && v.wrote == nil {
		return v.prior, unchanged
	} else if v.config == nil {
		return "", p.differs(v)
	}
	switch p.denoted(f, o.config, map[string]bool{moidOf(o.prior): true}) {
	case "":
		if target := tables.Find(f.targetClass(o.config)); f.has(Source) && target != nil {
			p.doubts = append(p.doubts, doubt{f, target, []any{o.prior}})
		} else {
			p.unknowns++
		}
		return Unknown{}, maybe
	case moidOf(o.prior):
		return v.prior, unchanged
	}
	if p.republished(f, o.config, o.prior) {
		return v.prior, unchanged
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
	if d.field.has(Home) || len(created) == 0 {
		return false
	}
	if !d.field.has(Source) || len(list(d.prior)) != 1 {
		return true
	}
	was, gone := p.sourceName(d.field, at(d.prior, 0))
	if gone {
		was = p.record.Sources[moidOf(at(d.prior, 0))]
	}
	return was != "" && !slices.Contains(created, was) && !slices.Contains(created, "")
}
