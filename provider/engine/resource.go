package engine

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/customdiff"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/provider/tables"
)

const (
	// Triggers is the map whose change runs a job again.
	Triggers = "triggers"

	timeouts       = "timeouts"
	defaultTimeout = 20 * time.Minute
)

// A resource is a class that can be created, with its overlays.
type resource struct {
	*shape
	*behaviour
	byAttribute map[string]*field
	// local holds the attributes that are no property of the class.
	local map[string]*schema.Schema
	// versioned holds the secrets that have a write-only twin, by the name of its version attribute.
	versioned map[string]*field
	schema    map[string]*schema.Schema
	valueType func() cty.Type
}

// behaviour is the sum of a class's overlays.
type behaviour struct {
	overlays      []*ClassOverlay
	traits        Traits
	timeout       time.Duration
	writeHooks    []Hook
	deleteHooks   []Hook
	customizeDiff []schema.CustomizeDiffFunc
}

func (b *behaviour) is(t Traits) bool { return b.traits&t != 0 }

func (e *Engine) behaviourOf(class *tables.Class) *behaviour {
	b := &behaviour{timeout: defaultTimeout}
	for i := range e.overlays.Classes {
		o := &e.overlays.Classes[i]
		if !o.AppliesTo(class) {
			continue
		}
		b.overlays = append(b.overlays, o)
		b.traits |= o.Traits
		b.timeout = max(b.timeout, o.Timeout)
		if o.Write != nil {
			b.writeHooks = append(b.writeHooks, o.Write)
		}
		if o.Delete != nil {
			b.deleteHooks = append(b.deleteHooks, o.Delete)
		}
		if o.CustomizeDiff != nil {
			b.customizeDiff = append(b.customizeDiff, o.CustomizeDiff)
		}
	}
	return b
}

// sdkResource returns the SDK's view of a class, whose schema is built on first use.
func (e *Engine) sdkResource(class *tables.Class) *schema.Resource {
	b := e.behaviourOf(class)
	sdk := &schema.Resource{
		CreateWithoutTimeout: operation(schema.TimeoutCreate, "creating", (*Call).create),
		ReadWithoutTimeout:   schema.NoopContext, // the server's ReadResource does it
		UpdateWithoutTimeout: operation(schema.TimeoutUpdate, "updating", (*Call).update),
		DeleteWithoutTimeout: operation(schema.TimeoutDelete, "deleting", (*Call).delete),
		Importer:             &schema.ResourceImporter{StateContext: importObject},
		Timeouts:             &schema.ResourceTimeout{Create: &b.timeout, Read: &b.timeout, Update: &b.timeout, Delete: &b.timeout},
		UseJSONNumber:        true,
	}
	if len(b.customizeDiff) > 0 {
		sdk.CustomizeDiff = customdiff.Sequence(b.customizeDiff...)
	}
	get := sync.OnceValue(func() *resource {
		r := &resource{shape: e.shapeOf(class), behaviour: b, byAttribute: map[string]*field{}, local: map[string]*schema.Schema{}}
		r.valueType = sync.OnceValue(func() cty.Type { return sdk.CoreConfigSchema().ImpliedType() })
		for _, f := range r.fields {
			r.byAttribute[f.Attribute] = f
		}
		for _, o := range b.overlays {
			maps.Copy(r.local, o.Attributes)
		}
		r.buildSchema()
		return r
	})
	e.resources[class.TypeName] = get
	sdk.SchemaFunc = func() map[string]*schema.Schema { return get().schema }
	return sdk
}

// operation makes a step of the engine an SDK function.
func operation(timeout, action string, step func(*Call, context.Context, *schema.ResourceData) error) func(context.Context, *schema.ResourceData, any) diag.Diagnostics {
	return func(ctx context.Context, d *schema.ResourceData, _ any) diag.Diagnostics {
		c := CallFrom(ctx)
		return c.report(action, c.within(ctx, timeout, func(ctx context.Context) error { return step(c, ctx, d) }))
	}
}

// within runs a step under one of the resource's timeouts. The deadline is ours:
// the SDK gives a destroy from an older state 20 minutes, whatever is declared.
func (c *Call) within(ctx context.Context, timeout string, step Step) error {
	declared := object(c.Prior[timeouts])
	if c.Config != nil {
		declared = object(c.Config[timeouts])
	}
	limit, err := time.ParseDuration(text(declared[timeout]))
	if err != nil {
		limit = c.resource.timeout
	}
	expired := fmt.Errorf("the %s timeout of %s has passed: %w", timeout, limit, context.DeadlineExceeded)
	ctx, cancel := context.WithTimeoutCause(ctx, limit, expired)
	defer cancel()
	if err = step(ctx); err != nil && errors.Is(context.Cause(ctx), expired) && !errors.Is(err, expired) {
		return fmt.Errorf("%w; %w", err, expired)
	}
	return err
}
