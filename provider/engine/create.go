package engine

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

func (c *Call) create(ctx context.Context, d *schema.ResourceData) error {
	*c.record = record{}
	x := expander{ctx: ctx, call: c}
	var err error
	if c.Body, err = x.body(); err != nil {
		return err
	}
	if name := text(c.Body["Name"]); c.resource.takesOver(name) {
		defer c.lockName(name)()
		if err := c.findNamesake(ctx, name); err != nil {
			return x.blame(ctx, err)
		}
		c.keepForeign()
	}

	err = c.write(ctx, &x)
	if c.Moid == "" {
		return err
	}
	c.session.claimed.Store(c.Moid, c.record.TakenOver)
	c.session.saw(c.Object)
	complete := err == nil
	switch {
	case errors.Is(err, ErrStillRunning):
		c.Warn("Stopped waiting for "+c.Describe(), err.Error())
		err, complete = nil, true
	case err != nil && (c.record.TakenOver || c.resource.is(Shared)):
		// With an id, Terraform would taint the resource and destroy the object next time.
		return fmt.Errorf("%w\n\nThe object exists, with Moid %s. It is not in state, and the next apply takes it over", err, c.Moid)
	}
	d.SetId(c.Moid)
	d.Partial(false)
	return errors.Join(err, c.finish(ctx, d, nil, complete))
}

// takesOver reports whether creating an object of that name could update one that exists.
func (r *resource) takesOver(name string) bool {
	return name != "" && r.byName["Organization"] != nil && r.Can(tables.List) && !r.is(Job)
}

// lockName makes the resources that may declare one object take turns. It returns
// the unlock. The organization is left out, since a configuration need not give it.
func (c *Call) lockName(name string) func() { return c.session.Lock(c.Class.Name + " " + name) }

// findNamesake looks for the object that the server is going to update instead of creating one.
func (c *Call) findNamesake(ctx context.Context, name string) error {
	home := text(object(c.Body["Organization"])["Moid"])
	filter := client.Eq("Name", name)
	if home != "" {
		filter = client.And(filter, client.Eq("Organization.Moid", home))
	}
	found, err := c.Client().List(ctx, c.Class.Name, client.Query{Filter: filter})
	if err != nil {
		return fmt.Errorf("looking for an object of that name: %w", err)
	}
	if home == "" && len(found) > 0 {
		// With no organization, the server uses the default one.
		fallback, err := c.session.resolve(ctx, c.resource.byName["Organization"].spelling(Values{moid: "default"}))
		if err != nil && !errors.Is(err, errUnresolved) {
			return err
		}
		found = slices.DeleteFunc(found, func(doc client.Document) bool {
			return doc["Organization"] != nil && object(doc["Organization"])["Moid"] != fallback["Moid"]
		})
	}
	if len(found) > 0 {
		c.Object = found[0]
	}
	return nil
}

// TakeOver makes a create update an object that exists, which the server would refuse to create again.
func (c *Call) TakeOver(doc client.Document) {
	c.Object, c.Moid, c.record.TakenOver = doc, text(doc["Moid"]), true
}

// post sends the create, and sends it again only after making sure that it did not arrive.
func (c *Call) post(ctx context.Context) error {
	const attempts = 8
	existing := text(c.Object["Moid"])
	since := c.Client().Now().Add(-2 * time.Second) // the Date header has whole seconds
	for attempt := 1; ; attempt++ {
		doc, err := c.Client().Create(ctx, c.Class.Name, c.typed(maps.Clone(c.Body)))
		switch {
		case errors.Is(err, client.ErrOutcomeUnknown):
			var cause error
			if doc, cause = c.findLost(ctx, existing, since); cause != nil {
				return fmt.Errorf("%w\n\n%w", err, cause)
			} else if doc == nil && attempt < attempts {
				continue
			} else if doc == nil {
				return err
			}
		case isDuplicate(err) && existing != "":
			c.TakeOver(c.Object)
			return c.patch(ctx)
		case isDuplicate(err):
			if doc = c.findTwin(ctx); doc == nil {
				return err
			}
			existing = text(doc["Moid"])
		case err != nil:
			return err
		}
		if doc["Moid"] == nil || doc["Moid"] == "" {
			if !c.resource.is(Job) && c.resource.Can(tables.Get) {
				return errors.New("the answer has no Moid; check in Intersight whether the object exists, and import it if so")
			}
			c.Object, c.Moid = doc, rand.Text()
			return nil
		}
		c.Object, c.Moid = doc, text(doc["Moid"])
		c.record.TakenOver = c.Moid == existing
		c.session.claimed.Store(c.Moid, c.record.TakenOver) // before any wait, or a sibling whose answer is lost would take it
		return nil
	}
}
