package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"time"

	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

// A Call is one of Terraform's requests about one resource, as overlays see it.
type Call struct {
	Class *tables.Class
	// Config is nil in a read or a delete, Prior in a create, and Planned in a read or a delete.
	Config, Prior, Planned Values
	// Moid is empty until a create has an answer.
	Moid string
	// Object is the latest that is known of the live object. Before a create, it
	// is the one that will be taken over, or nil.
	Object client.Document
	// Body is what a write sends. Hooks may change it.
	Body client.Document

	resource *resource
	session  *Session
	record   *record
	written  Values
	verdicts map[string]verdict
	// shown holds the values that overlays give to their own attributes.
	shown Values
	// sent is set once the engine's write has taken effect.
	sent     bool
	warnings diag.Diagnostics
	// results are a data source's, which the server puts into its answer.
	results []any
}

type callKey struct{}

// CallFrom returns the call that a CustomizeDiff or an SDK function runs in.
func CallFrom(ctx context.Context) *Call { return ctx.Value(callKey{}).(*Call) }

func (c *Call) in(ctx context.Context) context.Context { return context.WithValue(ctx, callKey{}, c) }

// load takes in the values of the request.
func (c *Call) load(config, prior, planned *tfprotov5.DynamicValue) error {
	var configErr, priorErr, plannedErr error
	ty := c.resource.valueType()
	c.Config, configErr = unpack(config, ty)
	c.Prior, priorErr = unpack(prior, ty)
	c.Planned, plannedErr = unpack(planned, ty)
	c.Moid = text(c.Prior["id"])
	if c.Config != nil {
		c.written = c.resource.written(c.Config, false)
	}
	return errors.Join(configErr, priorErr, plannedErr)
}

// Session returns what the resources of this command share.
func (c *Call) Session() *Session { return c.session }

// Client returns the API client.
func (c *Call) Client() *client.Client { return c.session.Client }

// Creating reports whether the resource is not in state yet.
func (c *Call) Creating() bool { return c.Prior == nil }

// Configured reports whether the user has given the attribute a value.
func (c *Call) Configured(attribute string) bool { return c.written[attribute] != nil }

// Recorded returns what the user wrote for the attribute at the last apply, and
// whether this provider has applied the resource at all.
func (c *Call) Recorded(attribute string) (value any, applied bool) {
	return c.record.Wrote[attribute], c.record.exists()
}

// Changes reports whether the plan changes the attribute, or may.
func (c *Call) Changes(attribute string) bool {
	planned, prior := c.Planned[attribute], c.Prior[attribute]
	if f := c.resource.byAttribute[attribute]; f != nil {
		return !f.alike(planned, prior) || f.serverOwned != nil && len(list(planned)) != len(list(prior))
	}
	return !reflect.DeepEqual(planned, prior) && (!empty(planned) || !empty(prior))
}

// Changing returns, at plan time, the attributes that change, each with whether that is certain.
func (c *Call) Changing() map[string]bool {
	certain := make(map[string]bool, len(c.verdicts))
	for attribute, outcome := range c.verdicts {
		certain[attribute] = outcome == changed
	}
	return certain
}

// Document shows values of this resource as the API would.
func (c *Call) Document(values Values) client.Document { return c.resource.document(values) }

// Note returns what an overlay has kept in private state.
func (c *Call) Note(key string) string { return c.record.Notes[key] }

// SetNote keeps a text in private state. "" removes it.
func (c *Call) SetNote(key, value string) {
	if put(&c.record.Notes, key, value); value == "" {
		delete(c.record.Notes, key)
	}
}

// Show sets an overlay's own attribute in the next state.
func (c *Call) Show(attribute string, value any) { put(&c.shown, attribute, value) }

// Warn adds a warning to the answer.
func (c *Call) Warn(summary, detail string) {
	c.warnings = append(c.warnings, diag.Diagnostic{Severity: diag.Warning, Summary: summary, Detail: detail})
}

// Describe names the object for a message.
func (c *Call) Describe() string {
	description := c.Class.Name
	if name := cmp.Or(text(c.Config["name"]), text(c.Prior["name"])); name != "" {
		description += fmt.Sprintf(" %q", name)
	}
	if c.Moid != "" {
		description += " (" + c.Moid + ")"
	}
	return description
}

// Fetch reads an object that is expected to exist, never from a cache. It waits
// a moment for one that is missing, since a new object may not be readable at once.
func (c *Call) Fetch(ctx context.Context, class, moid string) (client.Document, error) {
	doc, err := c.Client().Get(ctx, class, moid)
	for pause := 100 * time.Millisecond; client.IsNotFound(err) && pause < 2*time.Second; pause *= 2 {
		if err = Pause(ctx, pause); err == nil {
			doc, err = c.Client().Get(ctx, class, moid)
		}
	}
	return doc, err
}

// Reload reads the live object again.
func (c *Call) Reload(ctx context.Context) error {
	read := c.Fetch
	if !c.Creating() {
		read = func(ctx context.Context, class, moid string) (client.Document, error) {
			return c.Client().Get(ctx, class, moid)
		}
	}
	doc, err := read(ctx, c.Class.Name, c.Moid)
	if err == nil {
		c.Object = doc
	}
	return err
}

// Pause waits, unless the context ends first.
func Pause(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}

// Finishing returns a context that outlives ctx for a short while, so that
// Ctrl-C does not cut off a write before its answer tells what it did.
func Finishing(ctx context.Context) (context.Context, context.CancelFunc) {
	const grace = 20 * time.Second
	finishing, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(grace, cancel) })
	return finishing, func() { stop(); cancel() }
}

// report returns the warnings, and the error with the action and the object.
func (c *Call) report(action string, err error) diag.Diagnostics {
	if err == nil {
		return c.warnings
	}
	return append(c.warnings, diag.Diagnostic{
		Severity: diag.Error, Summary: "Error " + action + " " + c.Describe(), Detail: err.Error(),
	})
}
