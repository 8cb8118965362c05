package overlay

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

// A profile's action is planned only when it has something to do, and is sent by
// itself once the profile has been validated: inside a create, Deploy deploys
// only some of the policies.
var profileActions = engine.ClassOverlay{
	Where:         hasActions,
	Timeout:       workflowTimeout,
	Attributes:    map[string]*schema.Schema{engine.Triggers: triggers, waitForCompletion: {Type: schema.TypeBool, Optional: true}},
	CustomizeDiff: planAction,
	Write:         runAction,
}

// Upstream waits for these by default, and says so in their state.
var waitingProfiles = engine.ClassOverlay{
	On:         []string{"server.Profile", "chassis.Profile", switchProfile, "hyperflex.ClusterProfile", "kubernetes.ClusterProfile"},
	Attributes: jobWorkflows.Attributes,
}

func hasActions(class *tables.Class) bool { return isProfile(class) && class.Property("Action") != nil }

func planAction(ctx context.Context, d *schema.ResourceDiff, _ any) error {
	call := engine.CallFrom(ctx)
	action, changing := call.Config["action"], call.Changing()
	_, actionProposed := changing["action"]
	switch {
	case call.Creating() || !engine.Known(action):
		return nil
	case action == "Sync" && familyOfInstance(call.Class.Name) != nil:
		return withhold(call, d, "action_params", "scheduled_actions")
	case action == nil || action == "":
		return planCommands(call, d, scheduleNeed(call), "action_params", "scheduled_actions")
	case !actionProposed || action == noAction:
		// ignore_changes = [action] ends up here, and holds back what goes with the action.
		return withhold(call, d, "action", "action_params", "scheduled_actions")
	}
	return planCommands(call, d, actionNeed(call, text(action)), "action", "action_params", "scheduled_actions")
}

func actionNeed(call *engine.Call, action string) need {
	status := statusOf(call.Document(call.Prior))
	changes := max(needFrom(call, isSetting), neededIf(mendsDrift(call)))
	switch action {
	case "Unassign":
		return max(neededIf(status.assigned), needFrom(call, isAssignment))
	case "Activate":
		return neededIf(status.awaitsActivation())
	case "Deploy":
		if !needsHardware(call.Class) {
			return max(changes, neededIf(status.pending() || status.ConfigState != "Associated" && rewritten(call, "action")))
		}
		if losesHardware(call) {
			return needless
		} else if status.unassigned() && !status.assigned {
			return needFrom(call, isAssignment)
		}
		return max(changes, neededIf(status.pending() || status.awaitsActivation() && schedules(call, "Activate")))
	}
	return neededIf(rewritten(call, "action") || status.failed())
}

// scheduleNeed is for scheduled actions that no action goes with.
func scheduleNeed(call *engine.Call) need {
	if !call.Configured("scheduled_actions") {
		return needless
	}
	// By itself a scheduled Deploy starts nothing, so under upstream it never has.
	if _, applied := call.Recorded("scheduled_actions"); applied && schedules(call, "Deploy") {
		return actionNeed(call, "Deploy")
	}
	return actionNeed(call, "Activate")
}

func isAssignment(attribute string) bool {
	return strings.HasPrefix(attribute, "assigned_") || attribute == "server_pool" || attribute == "cluster_assignments"
}

func losesHardware(call *engine.Call) bool {
	for attribute := range call.Changing() {
		if planned, ok := call.Planned[attribute].([]any); ok && len(planned) == 0 && strings.HasPrefix(attribute, "assigned_") {
			return !call.Configured("server_pool")
		}
	}
	return false
}

func schedules(call *engine.Call, action string) bool {
	return slices.ContainsFunc(objects(call.Config["scheduled_actions"]), func(step engine.Values) bool { return step["action"] == action })
}

// An order is an action with what goes with it.
type order struct {
	action    string
	params    any
	scheduled []client.Document
}

func (o order) has(action string) bool {
	return slices.ContainsFunc(o.scheduled, func(step client.Document) bool { return step["Action"] == action })
}

// takeOrder takes the action out of a write.
func takeOrder(call *engine.Call) order {
	o := order{params: take(call.Body, "ActionParams"), scheduled: objects(take(call.Body, "ScheduledActions"))}
	if call.Body["Action"] == "Sync" && familyOfInstance(call.Class.Name) != nil {
		return order{}
	}
	switch o.action = text(take(call.Body, "Action")); {
	case o.action == noAction:
		return order{}
	case o.action == "" && o.has("Deploy"):
		o.action = "Deploy"
	case o.action != "" && o.scheduled == nil && call.Configured("scheduled_actions"):
		// They are no change if the server still shows the last ones.
		o.scheduled = objects(engine.Writable(call.Class.Property("ScheduledActions"), call.Document(call.Planned)["ScheduledActions"]))
	}
	return o
}

// body returns the request for the order, in a form that the web UI is known to send, or nil.
func (o order) body(status profileStatus) client.Document {
	body := client.Document{}
	deploy := client.Document{"ClassId": "policy.ScheduledAction", "ObjectType": "policy.ScheduledAction", "Action": "Deploy"}
	switch onlyActivation := o.has("Activate") && status.awaitsActivation() && !status.pending(); {
	case onlyActivation && (o.action == "" || o.action == "Deploy"):
		o.action = ""
		o.scheduled = slices.DeleteFunc(slices.Clone(o.scheduled), func(step client.Document) bool { return step["Action"] == "Deploy" })
	case o.action == "", o.action == "Unassign" && !status.assigned:
		return nil
	case o.action == "Deploy" && len(o.scheduled) > 0 && !o.has("Deploy"):
		o.scheduled = append([]client.Document{deploy}, o.scheduled...)
	case o.action == "Unassign":
		o.scheduled = nil
	}
	if o.action != "" {
		body["Action"] = o.action
	}
	if o.params != nil {
		body["ActionParams"] = o.params
	}
	if len(o.scheduled) > 0 {
		steps := make([]any, len(o.scheduled))
		for i, step := range o.scheduled {
			steps[i] = step
		}
		body["ScheduledActions"] = steps
	}
	return body
}

func runAction(ctx context.Context, call *engine.Call, next engine.Step) error {
	o := takeOrder(call)
	ordered, edited := o.action != "" || len(o.scheduled) > 0, len(call.Body) > 0 || call.Changes(templateDrift)
	if err := next(ctx); err != nil || !ordered && (!edited || !waits(call)) {
		return err
	}
	w := newWatch(call, call.Object)
	defer func() { call.Object = w.profile }()
	if err := w.settle(ctx); err != nil && !ordered && ctx.Err() != nil {
		return fmt.Errorf("%w: %w", err, engine.ErrStillRunning)
	} else if err != nil {
		return err
	} else if !ordered {
		return w.failure(ctx)
	}
	if o.action == "Unassign" {
		return w.unassign(ctx, waits(call))
	}
	err := w.run(ctx, o, waits(call))
	if isNotAllowed(err) && o.action == "Deploy" && statusOf(w.profile).ConfigState == "Associated" && !errors.Is(err, engine.ErrStillRunning) {
		return nil // there was nothing to deploy
	}
	return err
}
