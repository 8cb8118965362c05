package overlay

import (
	"context"
	"fmt"
	"time"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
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

// persist repeats a write for as long as its error is passing, up to a limit, and returns the last error.
func persist(ctx context.Context, limit time.Duration, passing func(error) bool, write func() error) error {
	deadline := time.Now().Add(limit)
	var err error
	_ = poll(ctx, "", func() (bool, error) { // the write's error says more than the context's
		err = write()
		return !passing(err) || time.Now().After(deadline), nil
	})
	return err
}

func fetch[T any](ctx context.Context, call *engine.Call, class, moid string) (T, error) {
	doc, err := call.Fetch(ctx, class, moid)
	if err != nil {
		var none T
		return none, err
	}
	return client.Decode[T](doc)
}
