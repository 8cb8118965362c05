package engine

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

// ErrStillRunning marks a wait that ended before the work that it waited for.
var ErrStillRunning = errors.New("the work goes on in Intersight")

func (c *Call) update(ctx context.Context, d *schema.ResourceData) error {
	d.Partial(true) // until the write has taken effect, an error leaves state as it was
	x := expander{ctx: ctx, call: c}
	var err error
	if c.Body, err = x.body(); err != nil {
		return err
	}
	if c.Stored() {
		err = c.Reload(ctx)
	}
	switch gone := client.IsNotFound(err); {
	case !c.Stored() || gone && c.resource.is(Job):
		// The job is over and forgotten, so only its state is left to change.
		d.Partial(false)
		c.remember()
		return c.keepPlanned(d)
	case gone && slices.ContainsFunc(c.resource.fields, c.relinks):
		c.Warn(c.Describe()+" is created again", "It is gone from Intersight, which deletes an object along with its parent.")
		c.Prior, c.Moid = nil, ""
		return c.create(ctx, d)
	case err != nil:
		return err
	}
	before := c.Object
	c.keepForeign()
	if err = c.write(ctx, &x); !c.sent {
		return err
	}
	d.Partial(false)
	return errors.Join(err, c.finish(ctx, d, before, err == nil))
}

func (c *Call) relinks(f *field) bool {
	return f.Kind == tables.Reference && !f.Is(tables.Array) && c.Configured(f.Attribute) && c.Changes(f.Attribute)
}

func (c *Call) keepPlanned(d *schema.ResourceData) error {
	state := Values{}
	for _, f := range c.resource.fields {
		state[f.Attribute] = f.settled(c.Planned[f.Attribute], c.Prior[f.Attribute])
	}
	return c.save(d, state)
}

// write runs the hooks around the engine's own request.
func (c *Call) write(ctx context.Context, x *expander) error {
	defer c.session.lookups.forget(c.Class)
	err := wrap(ctx, c, c.resource.writeHooks, func(ctx context.Context) error {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		ctx, cancel := Finishing(ctx)
		defer cancel()
		var err error
		if c.Moid == "" {
			err = c.post(ctx)
		} else {
			err = c.patch(ctx)
		}
		c.sent = c.sent || err == nil
		return err
	})
	if !c.sent && refused(err) {
		return x.blame(ctx, err)
	}
	return err
}

func (c *Call) patch(ctx context.Context) error {
	body := maps.Clone(c.Body)
	send := c.Client().Update
	for name := range body {
		if f := c.resource.byName[name]; f != nil && f.has(Command) {
			send = c.Client().Command
		} else if f != nil && f.Is(tables.CreateOnly) && c.Creating() {
			delete(body, name)
		}
	}
	if len(body) == 0 {
		return nil
	}
	doc, err := send(ctx, c.Class.Name, c.Moid, c.typed(body))
	// The answer can lag behind the write, so it is only the second best.
	if err == nil && c.Reload(ctx) != nil && doc["Moid"] != nil {
		c.Object = doc
	}
	return err
}

func (c *Call) typed(body client.Document) client.Document {
	body["ClassId"], body["ObjectType"] = c.Class.Name, c.Class.Name
	return body
}

// remember makes the configuration the record's.
func (c *Call) remember() {
	wrote := maps.Clone(c.written)
	for attribute := range c.record.Answered {
		// The server's answer belongs to what was last sent, whatever ignore_changes now holds back.
		if !c.Changes(attribute) && wrote[attribute] != nil && c.record.Wrote[attribute] != nil {
			wrote[attribute] = c.record.Wrote[attribute]
		}
	}
	c.noteTwins(wrote)
	c.record.Wrote, c.record.Imported = wrote, false
}

// finish stores the outcome of a write that has taken effect. If it is complete,
// what the server made of the configuration is noted as no change.
func (c *Call) finish(ctx context.Context, d *schema.ResourceData, before client.Document, complete bool) error {
	removed := maps.Clone(c.record.Wrote)
	c.remember()
	state, rest := c.outcome(ctx)
	if complete && c.Stored() && len(c.dropped(rest)) > 0 && Pause(ctx, 100*time.Millisecond) == nil && c.Reload(ctx) == nil {
		// The server may only be late.
		state, rest = c.outcome(ctx)
	}
	if !complete {
		// Whatever has not happened must be planned again.
		if c.resource.local[Triggers] != nil && !c.Creating() {
			state[Triggers] = c.Prior[Triggers]
		}
		for attribute, value := range removed {
			if c.record.Wrote[attribute] == nil {
				c.record.Wrote[attribute] = value
			}
		}
		return c.save(d, state)
	}
	c.noteAnswers(state, rest, before)
	if dropped := c.dropped(rest); len(dropped) > 0 {
		c.Warn("Intersight did not keep every configured value",
			fmt.Sprintf("It accepted the write to %s, but holds something else for %s. "+
				"Plans show this again only if the configuration or the value in Intersight changes.", c.Describe(), strings.Join(dropped, ", ")))
	}
	return c.save(d, state)
}

// outcome returns the state after a write, and what would still be planned from it.
func (c *Call) outcome(ctx context.Context) (Values, proposal) {
	state := c.state(c.Planned)
	past := *c.record
	past.Answered = nil
	// A lookup that fails here only leaves its reference noted as the server's answer.
	rest, _ := c.propose(ctx, state, &past)
	return state, rest
}

// dropped returns the paths of the values that were sent and that the server does not hold.
func (c *Call) dropped(rest proposal) []string {
	var paths []string
	if !sameExtras(c.Planned[extras], c.Prior[extras]) {
		paths = rest.differences[extras]
	}
	for _, f := range c.resource.fields {
		if _, sent := c.Body[f.Name]; sent && c.written[f.Attribute] == nil && rest.verdicts[f.Attribute] != unchanged {
			paths = append(paths, f.Attribute) // its removal
		} else if sent {
			paths = append(paths, rest.differences[f.Attribute]...)
		}
	}
	return paths
}

// noteAnswers records the values that the server chose in answer to this write.
// A value that was already off before it is someone's edit, and stays a change.
func (c *Call) noteAnswers(state Values, rest proposal, before client.Document) {
	former := c.record.Answered
	c.record.Answered = nil
	for attribute := range rest.verdicts {
		f := c.resource.byAttribute[attribute]
		if f == nil && attribute != extras || f != nil && f.has(Command) {
			continue
		}
		switch value, known := former[attribute]; {
		case !known && !c.Creating() && f != nil && f.alike(c.Planned[attribute], state[attribute]):
			// The server did as planned; what remains is held back by ignore_changes.
		case c.Creating() && c.record.TakenOver && c.written[attribute] == "":
			// A create does not send it, so this is no answer.
		case c.Creating() || c.Changes(attribute) || f != nil && !f.alike(f.flatten(before), f.flatten(c.Object)):
			put(&c.record.Answered, attribute, state[attribute])
		case known:
			put(&c.record.Answered, attribute, value)
		}
	}
}

func (f *field) flatten(doc client.Document) any {
	return flattener{resource: true}.value(f, doc, nil, "")
}
