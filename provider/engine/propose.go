package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"terraform-provider-intersight/provider/tables"
)

// A proposal replaces the one that Terraform makes, which merges configuration
// and state by position and cannot tell "removed" from "never configured".
type proposal struct {
	values Values
	// verdicts holds the attributes that do not stay as they are.
	verdicts map[string]verdict
	// replace holds those of them that need a new object.
	replace []string
	// differences holds, by attribute, the paths of configured values that state lacks.
	differences map[string][]string
}

func (c *Call) proposeCreate() Values {
	r := c.resource
	values := r.fresh(c.written)
	values["id"], values[moid] = Unknown{Promised: true}, Unknown{Promised: true}
	for _, f := range c.inherited() {
		values[f.Attribute] = Unknown{}
	}
	for name, attribute := range r.local {
		switch {
		case attribute.Computed:
			values[name] = Unknown{}
		case !attribute.WriteOnly:
			values[name] = cmp.Or(c.Config[name], attribute.Default)
		}
	}
	values[timeouts] = c.Config[timeouts]
	c.session.planCreation(r.Class, text(c.written["name"]))
	return values
}

// inherited returns the fields that this configuration leaves to someone else.
func (c *Call) inherited() []*field {
	var fields []*field
	add := func(name string) {
		if f := c.resource.byName[name]; f != nil && empty(c.written[f.Attribute]) && !isTypeTag(name) {
			fields = append(fields, f)
		}
	}
	for name := range parseObject(c.written[extras]) {
		add(name)
	}
	for _, o := range c.resource.overlays {
		if o.Inherited != nil {
			for _, name := range o.Inherited(c) {
				add(name)
			}
		}
	}
	return fields
}

// propose plans the step from a state and its record to the configuration.
func (c *Call) propose(ctx context.Context, state Values, past *record) (proposal, error) {
	r := c.resource
	next := proposal{values: maps.Clone(state), verdicts: map[string]verdict{}, differences: map[string][]string{}}
	top := objectSides{config: c.written, prior: state, wrote: past.Wrote, got: past.Answered}
	var err error
	plan := func(attribute string, replacing bool, step func(*planner) (any, verdict)) {
		p := planner{ctx: ctx, call: c, record: past, replacing: replacing, cautious: r.is(Shared|Job) || past.TakenOver}
		value, outcome := step(&p)
		if outcome != unchanged {
			next.values[attribute], next.verdicts[attribute], next.differences[attribute] = value, outcome, p.differences
			if replacing && (outcome == changed || p.unknowns > 0 || slices.ContainsFunc(p.doubts, p.forcesReplacement)) {
				next.replace = append(next.replace, attribute)
			}
		}
		if p.err != nil {
			err = fmt.Errorf("%s: %w", attribute, p.err)
		}
	}

	plan(extras, !r.Can(tables.Update), func(p *planner) (any, verdict) { return p.extras(r.shape, top) })
	inherited := c.inherited()
	for _, f := range r.fields {
		// An empty list cannot take away what the server requires, such as the organization.
		emptied := r.replaces(f) && f.Kind == tables.Reference && c.written[f.Attribute] != nil && empty(c.written[f.Attribute]) && empty(past.Wrote[f.Attribute])
		if f.Attribute == moid || emptied || slices.Contains(inherited, f) || c.written[f.Attribute] == nil && f.has(Home) {
			continue
		}
		plan(f.Attribute, r.replaces(f), func(p *planner) (any, verdict) { return p.value(r.shape, f, top) })
	}
	c.proposeLocal(&next)
	return next, err
}

// proposeLocal plans the attributes that are never sent.
func (c *Call) proposeLocal(next *proposal) {
	r := c.resource
	next.values[timeouts] = c.Config[timeouts]
	for name, attribute := range r.local {
		want, held := c.Config[name], next.values[name]
		if want == nil {
			want = attribute.Default
		}
		if !attribute.Optional || attribute.WriteOnly || reflect.DeepEqual(want, held) ||
			absent(want) && (absent(held) || held == json.Number("0")) || held == nil && want == attribute.Default {
			continue
		}
		next.values[name], next.verdicts[name] = want, changed
		if !Known(want) {
			next.verdicts[name] = maybe
		}
		secret := r.versioned[name]
		if !absent(want) && (name == Triggers && r.is(Job) || secret != nil && r.replaces(secret) && c.record.exists()) {
			next.replace = append(next.replace, name)
		}
	}
	for version, f := range r.versioned {
		// A write-only value cannot show in a plan, so the first one shows as the write that it causes.
		if c.gainsTwin(f) && !r.replaces(f) {
			next.values[modTime], next.verdicts[version] = Unknown{}, changed
		}
	}
}

// absent reports whether a local attribute is null or a map with no entries.
func absent(value any) bool { return value == nil || object(value) != nil && len(object(value)) == 0 }

// replaces reports whether a change of the field needs a new object.
func (r *resource) replaces(f *field) bool {
	return !f.has(Command) && (!r.Can(tables.Update) || r.is(Job) && !r.Can(tables.Get) || f.Is(tables.CreateOnly) || f.has(Replaces))
}

// explainReplacement names the cause where Terraform's own message would not:
// when a reference turns out during apply to denote another object.
func (c *Call) explainReplacement(next proposal) {
	for _, f := range c.resource.fields {
		if (f.has(Home|Source) || f.embeds() || f.Kind == tables.Reference && c.resource.is(Job)) && slices.Contains(next.replace, f.Attribute) {
			c.Warn(fmt.Sprintf("Changing %s replaces %s", f.Attribute, c.Describe()),
				fmt.Sprintf("%s denotes another object than the one in state, and Intersight cannot change it in place. "+
					"If it was unknown at plan time, Terraform now stops before changing anything here; plan again to review the replacement.", f.Attribute))
		}
	}
}
