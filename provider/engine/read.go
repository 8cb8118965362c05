package engine

import (
	"context"
	"fmt"
	"maps"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

func (c *Call) read(ctx context.Context, d *schema.ResourceData) error {
	r := c.resource
	if !c.Stored() {
		return c.keep(d)
	}
	var err error
	if c.Object, err = c.session.Refresh(ctx, r.Name, c.Moid); client.IsNotFound(err) && !r.is(Job) && c.isNew() {
		c.Object, err = c.Fetch(ctx, r.Name, c.Moid)
	}
	switch {
	case client.IsNotFound(err) && r.is(Job):
		return c.keep(d)
	case client.IsNotFound(err):
		d.SetId("")
		return nil
	case err != nil:
		return err
	}
	c.session.saw(c.Object)
	for _, o := range r.overlays {
		if o.AfterRead != nil {
			if err := o.AfterRead(ctx, c); err != nil {
				return err
			}
		}
	}
	return c.save(d, c.state(c.Prior))
}

func (c *Call) isNew() bool {
	created, _ := parseTime(text(c.Prior["create_time"]))
	return c.Client().Now().Sub(created) < 10*time.Second
}

// Stored reports whether the server can be asked for the object. A job that it
// gave no Moid has an id of our own, or upstream's Unix time.
func (c *Call) Stored() bool {
	r := c.resource
	return r.Can(tables.Get) && !r.is(Unstored) && c.hasMoid()
}

func (c *Call) hasMoid() bool {
	return !c.resource.is(Job) || c.Moid == text(c.Prior[moid]) || c.Moid == text(c.Object["Moid"])
}

// keep leaves a job's state as it is, but for attributes that it is too old to have.
func (c *Call) keep(d *schema.ResourceData) error {
	missing := Values{}
	for _, f := range c.resource.fields {
		if c.Prior[f.Attribute] == nil {
			missing[f.Attribute] = f.initial()
		}
	}
	return c.save(d, missing)
}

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

func (c *Call) save(d *schema.ResourceData, state Values) error {
	for name, attribute := range c.resource.local {
		if attribute.Default != nil && c.Config == nil && c.Prior[name] == nil {
			state[name] = attribute.Default
		}
	}
	maps.Copy(state, c.shown)
	for name, value := range state {
		// Generated configuration repeats what an import has in state, where a zero would not validate.
		if f := c.resource.byAttribute[name]; f != nil && c.record.Imported && c.Prior[name] == nil && f.Kind == tables.Int && f.unset(value) && f.sendable() {
			continue
		}
		if err := d.Set(name, value); err != nil {
			return fmt.Errorf("storing %s: %w", name, err)
		}
	}
	return nil
}
