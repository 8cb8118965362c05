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
// enough: just after an action the list of running workflows may be empty and
// the context may show the last outcome, and a workflow may stay listed after its end.
type watch struct {
	call    *engine.Call
	profile client.Document
	// switches are a cluster's.
	switches []client.Document
	// workflows holds each that has been listed, as it was last seen.
	workflows map[string]workflowRun
	// foreign are those among them whose outcome is not ours.
	foreign []string
	// worked is set once the server has been seen at work.
	worked bool
}

// instructionLimit bounds the wait for a profile that shows an instruction and no other sign of work.
const instructionLimit = time.Minute

func newWatch(call *engine.Call, profile client.Document) *watch {
	return &watch{call: call, profile: profile, workflows: map[string]workflowRun{}}
}

func (w *watch) parts() []client.Document { return append([]client.Document{w.profile}, w.switches...) }

func (w *watch) status() status { return statusWith(w.profile, w.switches) }

// disown counts the work so far, and that which the documents list, as someone else's.
func (w *watch) disown(docs ...client.Document) {
	w.foreign, w.worked = append(workflowsOf(docs...), slices.Collect(maps.Keys(w.workflows))...), false
}

// look reads the profile again, and reports whether the server is at work on it.
func (w *watch) look(ctx context.Context) (busy bool, err error) {
	profile, err := w.call.Fetch(ctx, classOf(w.profile), moidOf(w.profile))
	if err != nil {
		return false, err
	}
	if w.profile = profile; classOf(profile) == clusterProfile {
		if w.switches, err = switchesOf(ctx, w.call.Client(), moidOf(profile)); err != nil {
			return false, err
		}
	}
	tflog.Info(ctx, "Profile progress", map[string]any{"profile": describe(profile), "context": literal(profile["ConfigContext"])})
	for _, moid := range workflowsOf(w.parts()...) {
		if _, seen := w.workflows[moid]; !seen {
			w.workflows[moid] = workflowRun{}
		}
	}
	for moid, last := range w.workflows {
		if last.ended() {
			continue
		}
		run, err := readWorkflow(ctx, w.call.Client(), moid)
		if isUnreadable(err) {
			continue
		} else if err != nil {
			return false, err
		}
		// One that has just ended counts too, since the profile was read before it.
		w.workflows[moid], busy = run, true
		w.worked = w.worked || !slices.Contains(w.foreign, moid)
	}
	w.worked = w.worked || w.status().is(working)
	return busy || w.status().is(working), nil
}

// settle waits until the profile is at rest.
func (w *watch) settle(ctx context.Context) error {
	return w.await(ctx, func() time.Duration { return 0 })
}

// await waits until the profile has been at rest for as long as patience says.
func (w *watch) await(ctx context.Context, patience func() time.Duration) error {
	lastBusy := time.Now()
	return poll(ctx, describe(w.profile), func() (bool, error) {
		busy, err := w.look(ctx)
		if busy {
			lastBusy = time.Now()
		}
		limit := patience()
		if s := w.status(); s.is(instructed) && s.is(failed) {
			limit = max(limit, shortLag)
		} else if s.is(instructed) {
			limit = instructionLimit
		}
		return !busy && time.Since(lastBusy) >= limit, err
	})
}

// failedWorkflows returns those of our own work.
func (w *watch) failedWorkflows() []workflowRun {
	runs := slices.SortedFunc(maps.Values(w.workflows), func(a, b workflowRun) int { return cmp.Compare(a.Moid, b.Moid) })
	return those(runs, func(run workflowRun) bool { return run.failed() && !slices.Contains(w.foreign, run.Moid) })
}

// failure returns why the work that was watched has failed, or nil.
func (w *watch) failure(ctx context.Context) error {
	api := w.call.Client()
	var failures []error
	for _, run := range w.failedWorkflows() {
		failures = append(failures, run.failure(ctx, api))
	}
	if len(failures) > 0 {
		return errors.Join(failures...)
	}
	if !w.status().is(failed) {
		return nil
	}
	// The workflow was over too soon to be seen running.
	if err := w.unseenFailure(ctx); err != nil {
		return err
	}
	return fmt.Errorf("%s is in state Failed; its configuration result in Intersight gives the cause", describe(w.profile))
}

// unseenFailure returns the failure of the profile's last workflow, or nil.
func (w *watch) unseenFailure(ctx context.Context) error {
	for _, part := range w.parts() {
		if run := latestWorkflow(ctx, w.call.Client(), moidOf(part)); run.failed() && !slices.Contains(w.foreign, run.Moid) {
			return run.failure(ctx, w.call.Client())
		}
	}
	return nil
}
