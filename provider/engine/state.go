package engine

import (
	"fmt"
	"maps"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/provider/tables"
)

// state returns the values for the live object, given the last ones.
func (c *Call) state(last Values) Values {
	r := c.resource
	fl := flattener{resource: true}
	if c.record.exists() {
		fl.served = map[string]string{}
	}
	state := fl.object(r.shape, c.Object, last, "")
	c.record.Served = fl.served
	if r.is(Job) {
		c.keepRequest(state, last)
	}
	c.hideWriteOnly(state)
	return state
}

// keepRequest keeps what a job was asked to do, so that nothing the server does
// with it afterwards can look like a reason to run it again.
func (c *Call) keepRequest(state, last Values) {
	requested := func(attribute string) bool {
		return c.record.Wrote[attribute] != nil || !c.record.exists() && last[attribute] != nil
	}
	if requested(extras) {
		state[extras] = last[extras]
	}
	for _, f := range c.resource.fields {
		if f.sendable() && f.Attribute != moid && !f.has(Derived|Command) && requested(f.Attribute) {
			state[f.Attribute] = f.settled(last[f.Attribute], state[f.Attribute])
		}
	}
	c.record.Served = nil
}

// settled returns a requested value, with what was unknown or is read-only taken from the live one.
func (f *field) settled(value, live any) any {
	switch {
	case live != nil && (isUnknown(value) || f.Is(tables.ReadOnly)):
		return live
	case value == nil || isUnknown(value):
		return f.zero()
	case !f.nests():
		return value
	}
	members := make([]any, len(list(value)))
	for i, member := range list(value) {
		values := Values{extras: text(object(member)[extras])}
		for _, inner := range f.members().fields {
			values[inner.Attribute] = inner.settled(object(member)[inner.Attribute], at(live, i)[inner.Attribute])
		}
		members[i] = values
	}
	return members
}

// completed adds the overlays' attributes to a state.
func (c *Call) completed(state Values) Values {
	for name, attribute := range c.resource.local {
		if attribute.Default != nil && c.Config == nil && c.Prior[name] == nil {
			state[name] = attribute.Default
		}
	}
	maps.Copy(state, c.shown)
	if c.record.Imported {
		// Generated configuration repeats what an import has in state, where a zero would not validate.
		maps.DeleteFunc(state, func(name string, value any) bool {
			f := c.resource.byAttribute[name]
			return f != nil && c.Prior[name] == nil && f.Kind == tables.Int && f.unset(value) && f.sendable()
		})
	}
	return state
}

func (c *Call) save(d *schema.ResourceData, state Values) error {
	for name, value := range c.completed(state) {
		if err := d.Set(name, value); err != nil {
			return fmt.Errorf("storing %s: %w", name, err)
		}
	}
	return nil
}
