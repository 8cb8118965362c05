package engine

import (
	"context"
	"slices"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

// Overlays are the quirks of the API that its description does not tell.
type Overlays struct {
	// Classes wrap the engine's steps in this order, the first outermost.
	Classes    []ClassOverlay
	Properties []PropertyOverlay
}

// A ClassOverlay changes how whole resources behave.
type ClassOverlay struct {
	// On names the classes, which include their descendants. Where selects further ones.
	On    []string
	Where func(*tables.Class) bool

	Traits Traits
	// Timeout raises the default timeout of writes.
	Timeout time.Duration
	// Attributes are added to the resource and never sent.
	Attributes map[string]*schema.Schema

	// Inherited names the properties that the configuration leaves to someone
	// else: unless configured, they are neither reset nor sent.
	Inherited func(*Call) []string
	// CustomizeDiff runs on the engine's proposal for a resource in state. CallFrom gives its Call.
	CustomizeDiff schema.CustomizeDiffFunc
	// AfterRead sees each refreshed object before it goes into state.
	AfterRead func(context.Context, *Call) error
	// Write wraps create and update, and Delete wraps delete.
	Write, Delete Hook
}

// A Hook wraps a step of the engine, which it runs by calling next.
type Hook func(ctx context.Context, call *Call, next Step) error

// A Step is the rest of an operation.
type Step func(context.Context) error

// Traits are the kinds of object that the engine treats differently.
type Traits uint8

const (
	// Shared objects may be declared by several resources, so each changes only
	// what it configures, and a failed create never leads to a destroy.
	Shared Traits = 1 << iota
	// Job objects run once. They stay in state whatever the server does with them.
	Job
	// Unstored jobs cannot be read back.
	Unstored
)

// A PropertyOverlay changes how a property is compared and sent.
type PropertyOverlay struct {
	// On names the properties, as "fabric.VlanSettings.AllowedVlans", in those
	// classes and their descendants. Where selects further ones.
	On    []string
	Where func(*tables.Property) bool

	Quirks Quirks
	// DiffSuppressFunc tells two spellings of one value. The engine also calls it
	// to match list members and to keep the user's spelling, with no ResourceData.
	DiffSuppressFunc schema.SchemaDiffSuppressFunc
	// Chosen reports whether the held value is one that the server picks by
	// itself for the written object, whatever was sent.
	Chosen func(written, held client.Document) bool
	// ServerOwned picks the members of a list that are not the user's to remove.
	ServerOwned func(member client.Document) bool
	// Target narrows the class that a reference points to.
	Target string
}

// Quirks are the ways in which a property can be special.
type Quirks uint16

const (
	// Derived values are worked out by the server unless they are configured.
	Derived Quirks = 1 << iota
	// Unordered lists are sets. Lists of references always are.
	Unordered
	// Identifies marks what tells the members of a list apart.
	Identifies
	// Mirrored lists also gain members through the other end of the link.
	Mirrored
	// Command values are orders that the server resets. They are proposed whenever
	// they differ from state, for a CustomizeDiff to clear.
	Command
	// Source references name what an object was made from.
	Source
	// Home references name where an object lives.
	Home
	// Replaces marks a property whose change needs a new object.
	Replaces
	// MayBeEmpty marks a nested string for which "" is a value, and no filler.
	MayBeEmpty
)

// AppliesTo reports whether the overlay is attached to the class.
func (o *ClassOverlay) AppliesTo(class *tables.Class) bool {
	for ancestor := class; ancestor != nil && o.On != nil; ancestor = tables.Find(ancestor.Parent) {
		if slices.Contains(o.On, ancestor.Name) {
			return true
		}
	}
	return o.Where != nil && o.Where(class)
}

func (o *PropertyOverlay) appliesTo(class *tables.Class, p *tables.Property) bool {
	return o.Where != nil && o.Where(p) || slices.ContainsFunc(o.On, func(name string) bool {
		dot := len(name) - len(p.Name) - 1
		return dot > 0 && name[dot] == '.' && name[dot+1:] == p.Name && class.IsA(name[:dot])
	})
}

// wrap runs the step inside the hooks, the first outermost.
func wrap(ctx context.Context, call *Call, hooks []Hook, step Step) error {
	if len(hooks) == 0 {
		return step(ctx)
	}
	return hooks[0](ctx, call, func(ctx context.Context) error { return wrap(ctx, call, hooks[1:], step) })
}
