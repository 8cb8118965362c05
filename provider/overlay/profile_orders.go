package overlay

import (
	"context"
	"errors"
	"fmt"
	"time"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
)

// carryOut gives a profile at rest an order, and waits for its outcome if asked.
func (w *watch) carryOut(ctx context.Context, o order, wait bool) error {
	isCluster := classOf(w.profile) == clusterProfile
	switch {
	case isCluster && o.action == unassign:
		return w.unassignSwitches(ctx, wait)
	case isCluster && o.action == deploy && !w.status().is(assigned):
		// Its switch profiles depend on it, so an error would keep them from ever being created.
		w.call.Warn(w.call.Describe()+" is not deployed yet", "It has no assigned switch profiles. Once it has, the next plan deploys it.")
		return nil
	}
	before := w.status()
	sent, err := w.send(ctx, o)
	if !sent {
		return err
	} else if !wait {
		_, _ = w.look(ctx) // the action has started; at worst, state lags until the next refresh
		return nil
	}
	if err := w.await(ctx, func() time.Duration { return w.patience(o, before) }); err != nil {
		return stillRunning(err)
	}
	if err := w.failure(ctx); err != nil || w.reached(o) {
		return err
	}
	if err := w.unseenFailure(ctx); err != nil {
		return err
	}
	if o.action == deploy && !w.started(before) && needsHardware(w.call.Class) {
		return fmt.Errorf("the server accepted Deploy, but has not started it on %s", describe(w.profile))
	}
	return nil
}

func (w *watch) unassignSwitches(ctx context.Context, wait bool) error {
	for _, child := range w.switches {
		if err := newWatch(w.call, child).carryOut(ctx, order{action: unassign}, wait); err != nil && !client.IsNotFound(err) {
			return err
		}
	}
	_, err := w.look(ctx)
	return err
}

// started reports whether there has been any sign of the action since the profile was as before.
func (w *watch) started(before status) bool {
	const outcome = assigned | deployed | pending | awaitingActivation | failed
	w.worked = w.worked || w.status()&outcome != before&outcome || w.status().is(instructed) && !before.is(instructed)
	return w.worked
}

// reached reports whether the profile is as the order should leave it.
func (w *watch) reached(o order) bool {
	remains := failed | pending.when(o.action == deploy) | assigned.when(o.action == unassign) |
		awaitingActivation.when(o.action == activate || o.schedules(activate))
	return !w.status().is(remains)
}

// patience is how long to go on waiting for an order while the profile is at
// rest: work may start late, and pause between scheduled actions.
func (w *watch) patience(o order, before status) time.Duration {
	s := w.status()
	switch {
	case !w.started(before) && w.reached(o):
		return shortLag // it may have been over too soon to be seen
	case !w.started(before):
		return longLag
	case len(w.failedWorkflows()) > 0:
		return 0
	case o.schedules(activate) && s.is(awaitingActivation) && !s.is(failed):
		return longLag
	case !w.reached(o) || s.is(scheduled):
		return shortLag
	}
	return 0
}

// send starts an order exactly once, unless it has nothing to do. An action is
// refused while the profile is busy, but in the same words for good, so the retries are bounded.
func (w *watch) send(ctx context.Context, o order) (sent bool, err error) {
	since := time.Now()
	for pause := 100 * time.Millisecond; ; pause = min(2*pause, 5*time.Second) {
		s := w.status()
		body := o.request(s)
		if body == nil || o.action == unassign && needsHardware(w.call.Class) && !s.is(assigned) {
			return false, nil
		}
		w.disown(w.parts()...)
		limit := longLag
		switch err = w.command(ctx, body); {
		case err == nil:
			return true, nil
		case errors.Is(err, client.ErrOutcomeUnknown):
			if arrived, cause := w.arrived(ctx); cause != nil {
				return false, fmt.Errorf("%w; check in Intersight whether the action has started: %w", err, cause)
			} else if arrived {
				return true, nil
			}
		case isBusy(err):
			if cause := errors.Join(engine.Pause(ctx, pause), w.settle(ctx)); cause != nil {
				return false, errors.Join(err, cause)
			}
			if w.worked {
				since = time.Now() // another write got in first, and the timeout bounds how often that can happen
			} else if w.reached(o) || !s.is(assigned) {
				limit = shortLag
			}
		default:
			return false, err
		}
		if time.Since(since) < limit {
			continue
		}
		if isBusy(err) && o.action == deploy && s.is(deployed) && !s.is(pending) {
			return false, nil // there was nothing to deploy
		}
		return false, err
	}
}

func (w *watch) command(ctx context.Context, body client.Document) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	ctx, cancel := engine.Finishing(ctx)
	defer cancel()
	_, err := w.call.Client().Command(ctx, classOf(w.profile), moidOf(w.profile), body)
	return err
}

// arrived reports whether an action whose answer was lost has taken effect.
func (w *watch) arrived(ctx context.Context) (arrived bool, err error) {
	before, modified := w.status(), w.profile["ModTime"]
	repeat(ctx, shortLag, func() bool {
		_, err = w.look(ctx)
		arrived = w.started(before) || w.profile["ModTime"] != modified
		return err == nil && !arrived
	})
	if arrived {
		return true, nil
	}
	return false, errors.Join(err, context.Cause(ctx))
}
