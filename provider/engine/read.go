package engine

import (
	"context"
	"maps"
	"time"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

// refresh returns the resource's next state, which is nil if the object is gone.
func (c *Call) refresh(ctx context.Context) (Values, error) {
	r := c.resource
	if !c.Stored() {
		return c.kept(), nil
	}
	var err error
	if c.Object, err = c.session.Refresh(ctx, r.Name, c.Moid); client.IsNotFound(err) && !r.is(Job) && c.isNew() {
		c.Object, err = c.Fetch(ctx, r.Name, c.Moid)
	}
	switch {
	case client.IsNotFound(err) && r.is(Job):
		return c.kept(), nil
	case client.IsNotFound(err):
		return nil, nil
	case err != nil:
		return c.Prior, err
	}
	c.session.saw(c.Object)
	for _, o := range r.overlays {
		if o.AfterRead != nil {
			if err := o.AfterRead(ctx, c); err != nil {
				return c.Prior, err
			}
		}
	}
	next := maps.Clone(c.Prior)
	maps.Copy(next, c.completed(c.state(c.Prior)))
	return next, nil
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

// kept returns a job's state as it is, with the attributes that it is too old to have.
func (c *Call) kept() Values {
	state := maps.Clone(c.Prior)
	for _, f := range c.resource.fields {
		if state[f.Attribute] == nil {
			state[f.Attribute] = f.initial()
		}
	}
	return c.completed(state)
}
