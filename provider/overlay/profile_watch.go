package overlay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/hashicorp/terraform-plugin-log/tflog"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
)

// A watch follows a profile while the server works on it. No one signal is
// enough: the list of running workflows may be empty just after an action, and
// the context may still show the last outcome.
type watch struct {
	call    *engine.Call
	profile client.Document
	// switches are a cluster's, on which its work is done.
	switches []client.Document
	// workflows holds those that were seen running, as they were seen last.
	workflows map[string]workflowRun
	// over holds those that had ended when they were first seen.
	over map[string]bool
	// worked is set once the profile has been seen busy.
	worked bool
}

func newWatch(call *engine.Call, profile client.Document) *watch {
	return &watch{call: call, profile: profile, workflows: map[string]workflowRun{}, over: map[string]bool{}}
}

func (w *watch) parts() []client.Document { return append([]client.Document{w.profile}, w.switches...) }

func (w *watch) anyPart(test func(profileStatus) bool) bool {
	return slices.ContainsFunc(w.parts(), func(part client.Document) bool { return test(statusOf(part)) })
}

func (w *watch) reload(ctx context.Context) error {
	profile, err := w.call.Fetch(ctx, classOf(w.profile), moidOf(w.profile))
	if err == nil {
		w.profile = profile
	}
	return err
}

// busy reports whether the server is at work on the profile as it was last read.
func (w *watch) busy(ctx context.Context) (busy bool, err error) {
	if classOf(w.profile) == clusterProfile {
		if w.switches, err = switchesOf(ctx, w.call.Client(), moidOf(w.profile)); err != nil {
			return false, err
		}
	}
	for _, part := range w.parts() {
		for _, moid := range workflowsOf(part) {
			if _, seen := w.workflows[moid]; !seen && !w.over[moid] {
				w.workflows[moid] = workflowRun{}
			}
		}
	}
	for moid, last := range w.workflows {
		if last.ended() {
			continue
		}
		run, err := readWorkflow(ctx, w.call, moid)
		switch {
		case client.IsNotFound(err), err == nil && run.ended() && last.Moid == "" && !w.worked && !w.anyPart(profileStatus.busy):
			delete(w.workflows, moid)
			w.over[moid] = true
		case err != nil:
			return false, err
		default:
			w.workflows[moid], busy = run, busy || !run.ended()
		}
	}
	status := statusOf(w.profile)
	tflog.Info(ctx, "Profile progress", map[string]any{"profile": w.profile["Name"], "state": status.ConfigState, "action": status.ControlAction})
	busy = busy || w.anyPart(profileStatus.busy)
	w.worked = w.worked || busy
	return busy, nil
}

// settle waits until the profile is at rest.
func (w *watch) settle(ctx context.Context) error {
	return w.await(ctx, 0, func() bool { return true })
}

// await waits until the profile is at rest and done, or has been at rest for as long as patience.
func (w *watch) await(ctx context.Context, patience time.Duration, done func() bool) error {
	fresh, restingSince := true, time.Now()
	return poll(ctx, fmt.Sprintf("%s %q", classOf(w.profile), w.profile["Name"]), func() (bool, error) {
		if !fresh {
			if err := w.reload(ctx); err != nil {
				return false, err
			}
		}
		fresh = false
		busy, err := w.busy(ctx)
		if busy {
			restingSince = time.Now()
		}
		return !busy && (done() || time.Since(restingSince) > patience), err
	})
}

// failure returns why the work that was watched has failed, or nil.
func (w *watch) failure(ctx context.Context) error {
	var failures []error
	for _, moid := range slices.Sorted(maps.Keys(w.workflows)) {
		failures = append(failures, w.workflows[moid].failure(ctx, w.call.Client()))
	}
	if err := errors.Join(failures...); err != nil || !w.worked {
		return err
	}
	for _, part := range w.parts() {
		if status := statusOf(part); status.failed() {
			// The workflow was over too soon to be seen running.
			if run := w.latestWorkflow(ctx, part); run.failed() {
				return run.failure(ctx, w.call.Client())
			}
			return fmt.Errorf("%s %q is in state Failed (%s); its configuration result in Intersight gives the cause",
				classOf(part), part["Name"], cmp.Or(status.ErrorState, "no error state"))
		}
	}
	return nil
}

// latestWorkflow is a further hint, so a failure to find it counts as none.
func (w *watch) latestWorkflow(ctx context.Context, profile client.Document) workflowRun {
	for _, link := range []string{"AssociatedObject.Moid", "WorkflowCtx.TargetCtxList.TargetMoid"} {
		query := client.Query{Filter: client.Eq(link, moidOf(profile)), OrderBy: "CreateTime desc", Limit: 1}
		if found, _ := w.call.Client().List(ctx, workflowClass, query); len(found) > 0 {
			info, _ := client.Decode[client.WorkflowWorkflowInfo](found[0])
			return workflowRun{info}
		}
	}
	return workflowRun{}
}

// run gives a profile at rest an order, and waits for its outcome if asked.
func (w *watch) run(ctx context.Context, o order, wait bool) error {
	body := o.body(statusOf(w.profile))
	if body == nil {
		return nil
	}
	before := statusOf(w.profile)
	if err := w.send(ctx, body); err != nil || !wait {
		return err
	}
	// Work may start a moment after the answer, and pause between scheduled actions.
	patience := 20 * time.Second
	if before.ConfigState == "Associated" || !needsHardware(w.call.Class) {
		patience = 2 * time.Second
	}
	started := func() bool {
		w.worked = w.worked || statusOf(w.profile).ConfigState != before.ConfigState || before.awaitsActivation() && !statusOf(w.profile).awaitsActivation()
		return w.worked
	}
	err := w.await(ctx, patience, func() bool {
		return started() && (w.anyPart(profileStatus.failed) || !o.has("Activate") || !w.anyPart(profileStatus.awaitsActivation))
	})
	if err != nil {
		return fmt.Errorf("%w: %w", err, engine.ErrStillRunning)
	}
	if !w.worked && o.action == "Deploy" && needsHardware(w.call.Class) && statusOf(w.profile).pending() && !before.failed() {
		return fmt.Errorf("the server accepted Deploy, but the profile is still %s", statusOf(w.profile).ConfigState)
	}
	w.worked = true
	return w.failure(ctx)
}

// send starts an action exactly once.
func (w *watch) send(ctx context.Context, body client.Document) error {
	const attempts = 6
	for attempt := 1; ; attempt++ {
		for moid := range w.workflows {
			w.over[moid] = true
		}
		clear(w.workflows)
		w.worked = false
		before := w.profile
		err := w.command(ctx, body)
		lost := errors.Is(err, client.ErrOutcomeUnknown)
		if err == nil || !lost && !isNotAllowed(err) && !isBusy(err) {
			return err
		}
		if cause := errors.Join(engine.Pause(ctx, 300*time.Millisecond), w.reload(ctx)); cause != nil {
			return fmt.Errorf("%w; check in Intersight whether the action has started: %w", err, cause)
		}
		busy, cause := w.busy(ctx)
		switch {
		case cause != nil:
			return errors.Join(err, cause)
		case lost && (busy || !sameInstant(w.profile["ModTime"], before["ModTime"]) || statusOf(w.profile).ConfigState != statusOf(before).ConfigState):
			w.worked = true
			return nil
		case busy:
			// Another write got in first. The timeout bounds how often that can happen.
			attempt = 0
			if cause := w.settle(ctx); cause != nil {
				return errors.Join(err, cause)
			}
		case attempt == attempts:
			return err
		}
	}
}

func (w *watch) command(ctx context.Context, body client.Document) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	ctx, cancel := engine.Finishing(ctx)
	defer cancel()
	answer, err := w.call.Client().Command(ctx, classOf(w.profile), moidOf(w.profile), body)
	if moidOf(answer) != "" {
		w.profile = answer
	}
	return err
}

func isNotAllowed(err error) bool { return refusalSays(err, "gershwin_user_action_is_not_allowed") }

// sameInstant compares times from a write and from a read, which differ in precision.
func sameInstant(a, b any) bool {
	x, _ := time.Parse(time.RFC3339Nano, text(a))
	y, _ := time.Parse(time.RFC3339Nano, text(b))
	return x.Sub(y).Abs() < time.Millisecond
}
