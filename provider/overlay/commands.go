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
	CustomizeDiff: func(ctx context.Context, d *schema.ResourceDiff, _ any) error {
		call := engine.CallFrom(ctx)
		_, applied := call.Recorded("action")
		// A job from upstream's state has had its action.
		if call.Creating() || rewritten(call, "action") && (applied || !jobs.AppliesTo(call.Class)) {
			return nil
		}
		return withhold(call, d, "action")
	},
}

func propertyOf(classes []string, property string) []string {
	names := slices.Clone(classes)
	for i := range names {
		names[i] += "." + property
	}
	return names
}

// rewritten reports whether a text differs from the one at the last apply.
func rewritten(call *engine.Call, attribute string) bool {
	recorded, _ := call.Recorded(attribute)
	return recorded != call.Config[attribute]
}

// withhold takes commands out of the plan.
func withhold(call *engine.Call, d *schema.ResourceDiff, attributes ...string) error {
	for _, attribute := range attributes {
		if _, proposed := call.Changing()[attribute]; proposed {
			if err := d.Clear(attribute); err != nil {
				return err
			}
		}
	}
	return nil
}

// A need says whether a command has something to do.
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

// needFrom returns the need that changes of the chosen attributes create.
func needFrom(call *engine.Call, counts func(attribute string) bool) need {
	n := needless
	for attribute, certain := range call.Changing() {
		if counts(attribute) {
			n = max(n, undecided, neededIf(certain))
		}
	}
	return n
}

// isSetting reports whether changing the attribute changes the object, or asks for its command again.
func isSetting(attribute string) bool {
	return !slices.Contains([]string{
		"action", "action_params", "scheduled_actions", "template_actions", waitForCompletion, syncWithTemplate, syncProfiles,
	}, attribute)
}

// planCommands keeps the commands in the plan as far as they are needed. One
// that depends on unknown values is unknown too, since apply plans again.
func planCommands(call *engine.Call, d *schema.ResourceDiff, n need, attributes ...string) error {
	if n == needless {
		return withhold(call, d, attributes...)
	}
	for _, attribute := range attributes {
		if _, proposed := call.Changing()[attribute]; proposed && n == undecided {
			if err := d.SetNewComputed(attribute); err != nil {
				return err
			}
		}
	}
	return nil
}
