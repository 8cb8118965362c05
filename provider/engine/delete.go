package engine

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

func (c *Call) delete(ctx context.Context, _ *schema.ResourceData) error {
	r := c.resource
	c.session.claimed.LoadOrStore(c.Moid, false) // so that its successor is never mistaken for it
	if !r.Can(tables.Delete) || !c.hasMoid() {
		if !r.is(Job) {
			c.Warn(c.Describe()+" stays in Intersight", "The API cannot delete objects of this class, so it is only removed from state.")
		}
		return nil
	}
	if name := text(c.Prior["name"]); r.takesOver(name) {
		defer c.lockName(name)()
	}
	if takenOver, _ := c.session.claimed.Load(c.Moid); takenOver == true {
		// As with create_before_destroy under an unchanged name: the successor is this very object.
		return nil
	}
	defer c.session.lookups.forget(c.Class)
	err := wrap(ctx, c, r.deleteHooks, func(ctx context.Context) error { return c.Client().Delete(ctx, r.Name, c.Moid) })
	if client.IsNotFound(err) {
		return nil
	}
	return err
}
