package overlay

import (
	"context"
	"fmt"
	"time"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
)

// The service is eventually consistent, so what is due may take a while to show.
const (
	// shortLag is waited for what may never show, and longLag for what has to.
	shortLag = 2 * time.Second
	longLag  = 20 * time.Second
)

// poll calls check until it is done or fails, often at first and then every few seconds.
func poll(ctx context.Context, subject string, check func() (done bool, err error)) error {
	for pause := 25 * time.Millisecond; ; pause = min(pause*4/3, 5*time.Second) {
		done, err := check()
		if err == nil && !done {
			err = engine.Pause(ctx, pause)
		}
		if err != nil {
			return fmt.Errorf("waiting for %s: %w", subject, err)
		} else if done {
			return nil
		}
	}
}

// repeat calls attempt for as long as it asks, up to a limit. What the last
// attempt found says more than why there was no other, so that is not returned.
func repeat(ctx context.Context, limit time.Duration, attempt func() (again bool)) {
	deadline := time.Now().Add(limit)
	_ = poll(ctx, "", func() (bool, error) { return !attempt() || time.Now().After(deadline), nil })
}

// stillRunning marks the end of a wait for work that has started, which must not be started again.
func stillRunning(err error) error { return fmt.Errorf("%w: %w", err, engine.ErrStillRunning) }

func fetch[T any](ctx context.Context, call *engine.Call, class, moid string) (T, error) {
	doc, err := call.Fetch(ctx, class, moid)
	if err != nil {
		var none T
		return none, err
	}
	return client.Decode[T](doc)
}
