package overlay

import (
	"context"
	"errors"
	"fmt"
	"slices"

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
	AfterRead:     noteClusterStatus,
	CustomizeDiff: onUpdate(planAction),
	Write:         runAction,
}

// Upstream waits for these by default, and says so in their state.
var waitingProfiles = engine.ClassOverlay{
	On:         []string{"server.Profile", "chassis.Profile", switchProfile, "hyperflex.ClusterProfile", kubernetesProfile},
	Attributes: jobWorkflows.Attributes,
}

const (
	deploy     = "Deploy"
	activate   = "Activate"
	unassign   = "Unassign"
	syncAction = "Sync"
)

func hasActions(class *tables.Class) bool { return isProfile(class) && class.Property("Action") != nil }

func runAction(ctx context.Context, call *engine.Call, next engine.Step) error {
	o := takeOrder(call)
	edited := len(call.Body) > 0 || call.Changes(templateDrift)
	o.regardless = !call.Creating() && (edited || call.Changes(engine.Triggers)) || !needsHardware(call.Class)
	resendAssignmentMode(call)
	before := call.Object
	if err := next(ctx); err != nil || !o.given() && (!edited || !waits(call)) {
		return err
	}

	w := newWatch(call, call.Object)
	w.disown(before)
	defer func() { call.Object = w.profile }()
	err := w.settle(ctx)
	switch {
	case !o.given() && err != nil:
		return stillRunning(err)
	case !o.given() && statusOf(before).is(failed):
		return nil
	case !o.given():
		return w.failure(ctx)
	case err == nil:
		err = w.carryOut(ctx, o, waits(call))
	}
	call.SetNote(clusterStatusNote, "")
	switch {
	case errors.Is(err, engine.ErrStillRunning):
		// The action has started, so the next plan must not take the triggers for new.
		call.Show(engine.Triggers, call.Planned[engine.Triggers])
	case err != nil && errors.Is(ctx.Err(), context.Canceled):
		return stillRunning(fmt.Errorf("the action is left to the next apply: %w", err))
	}
	return err
}

// resendAssignmentMode restores the mode that Unassign has reset, along with the server.
func resendAssignmentMode(call *engine.Call) {
	const mode = "server_assignment_mode"
	if call.Body["AssignedServer"] != nil && call.Configured(mode) && call.Body["ServerAssignmentMode"] == nil && call.Object["ServerAssignmentMode"] == "None" {
		call.Body["ServerAssignmentMode"] = call.Config[mode]
	}
}

// An order is an action with what goes with it.
type order struct {
	action string
	params any
	steps  []client.Document
	// regardless deploys even a profile that shows nothing to deploy.
	regardless bool
}

func (o order) given() bool { return o.action != "" || len(o.steps) > 0 }

func (o order) schedules(action string) bool {
	return slices.ContainsFunc(o.steps, func(step client.Document) bool { return step["Action"] == action })
}

// takeOrder takes the action out of a write. Sync stays, for the profile's template to see.
func takeOrder(call *engine.Call) order {
	o := order{params: take(call.Body, "ActionParams"), steps: objects(take(call.Body, "ScheduledActions"))}
	if call.Body["Action"] == syncAction && familyOfInstance(call.Class.Name) != nil {
		return order{}
	}
	switch o.action = text(take(call.Body, "Action")); {
	case o.action == noAction:
		return order{}
	case o.action == "" && o.schedules(deploy):
		o.action = deploy
	case o.action != "" && len(o.steps) == 0 && call.Configured("scheduled_actions"):
		// They are no change if the server still shows the last ones.
		o.steps = objects(engine.Writable(call.Class.Property("ScheduledActions"), call.Document(call.Planned)["ScheduledActions"]))
	}
	return o
}

// request returns the order in a form that the web UI is known to send, or nil
// if it has nothing to do. Another resource may have seen to it since the plan.
func (o order) request(s status) client.Document {
	upToDate := s.is(deployed) && !s.is(pending) && !o.regardless
	switch {
	case o.action == "", o.action == deploy && upToDate:
		if !o.schedules(activate) || !s.is(awaitingActivation) || s.is(pending) {
			return nil
		}
		o.action, o.steps = "", those(o.steps, func(step client.Document) bool { return step["Action"] != deploy })
	case o.action == deploy && len(o.steps) > 0 && !o.schedules(deploy):
		o.steps = append([]client.Document{typed("policy.ScheduledAction", client.Document{"Action": deploy})}, o.steps...)
	case o.action == unassign:
		o.steps = nil
	}
	body := client.Document{}
	for name, value := range (client.Document{"Action": o.action, "ActionParams": o.params, "ScheduledActions": listOf(o.steps...)}) {
		if !isEmpty(value) {
			body[name] = value
		}
	}
	return body
}
