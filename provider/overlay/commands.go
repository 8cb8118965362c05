package overlay

import (
	"context"
	"slices"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

// The server carries these out and then resets them, so they never read back as configured.
var commands = engine.PropertyOverlay{
	On: append([]string{
		"policy.AbstractConfigProfile.Action", "policy.AbstractConfigProfile.ActionParams",
		"policy.AbstractConfigProfile.ScheduledActions", "fabric.SwitchClusterProfile.Action",
	}, propertyOf(plainActions.On, "Action")...),
	Where:  func(p *tables.Property) bool { return p.Name == "TemplateActions" },
	Quirks: engine.Command,
}

// Outside profiles, an action is sent once each time that it is rewritten.
var plainActions = engine.ClassOverlay{
	On: []string{
		"bulk.Export", "iam.DomainNameInfo", "partnerintegration.DeviceConnector", "partnerintegration.Inventory",
		"recommendation.HardwareExpansionRequest", "recommendation.PurchaseOrderEstimate", "resourcepool.Pool",
		"scheduler.TaskSchedule", "server.Diagnostics", "virtualization.VirtualMachine", "workflow.RollbackWorkflow",
		"workflow.ServiceItemActionInstance", "workflow.WorkflowInfo", "workload.WorkloadDeployment",
	},
	CustomizeDiff: onUpdate(func(_ context.Context, p plan) error {
		_, applied := p.Recorded("action")
		ranUnderUpstream := !applied && jobs.AppliesTo(p.Class)
		return p.keep(neededIf(p.rewritesAction() && !ranUnderUpstream), "action")
	}),
}

func propertyOf(classes []string, property string) []string {
	names := slices.Clone(classes)
	for i := range names {
		names[i] += "." + property
	}
	return names
}

// A need says whether a command has something to do. The max of two needs is
// "either", and their min is "both".
type need uint8

const (
	needless need = iota
	undecided
	needed
)

func neededIf(condition bool) need {
	if condition {
		return needed
	}
	return needless
}

// A plan is that of a resource in state, whose commands are yet to be decided.
type plan struct {
	*engine.Call
	diff *schema.ResourceDiff
}

func onUpdate(customize func(context.Context, plan) error) schema.CustomizeDiffFunc {
	return func(ctx context.Context, diff *schema.ResourceDiff, _ any) error {
		return customize(ctx, plan{engine.CallFrom(ctx), diff})
	}
}

func (p plan) proposes(attribute string) bool {
	_, proposed := p.Changing()[attribute]
	return proposed
}

// rewritesAction reports whether the action differs from the one at the last apply.
func (p plan) rewritesAction() bool {
	recorded, _ := p.Recorded("action")
	return recorded != p.Config["action"]
}

// changes returns the need that changes of the chosen attributes create.
func (p plan) changes(counts func(attribute string) bool) need {
	n := needless
	for attribute, certain := range p.Changing() {
		if counts(attribute) {
			n = max(n, undecided, neededIf(certain))
		}
	}
	return n
}

// doubts is undecided if the configuration of any of the attributes is not known yet.
func (p plan) doubts(attributes ...string) need {
	return min(undecided, neededIf(slices.ContainsFunc(attributes, func(attribute string) bool { return !engine.Known(p.Config[attribute]) })))
}

// keep leaves commands in the plan as far as they are needed. An undecided one
// is unknown, since apply plans again and may not differ in what was known.
func (p plan) keep(n need, attributes ...string) error {
	if n == needed {
		return nil
	}
	settle := p.diff.Clear
	if n == undecided {
		settle = p.diff.SetNewComputed
	}
	for _, attribute := range those(attributes, p.proposes) {
		if err := settle(attribute); err != nil {
			return err
		}
	}
	return nil
}

func oneOf(attributes ...string) func(string) bool {
	return func(attribute string) bool { return slices.Contains(attributes, attribute) }
}

func noneOf(attributes ...string) func(string) bool {
	return func(attribute string) bool { return !slices.Contains(attributes, attribute) }
}
