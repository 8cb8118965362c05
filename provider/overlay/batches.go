package overlay

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
)

// batchSize is the most targets that any known client puts in one bulk call.
const batchSize = 100

var errNotReached = errors.New("the bulk call stopped at an earlier target")

// sendBatch makes a bulk call with a part for each target, and returns the failures by Moid.
// The call must be safe to repeat: that is done for targets that were busy or got no answer.
func sendBatch(ctx context.Context, api *client.Client, targets []client.Document, request func([]client.Document) client.Document) map[string]error {
	const lostAnswers = 8
	failures, lost := map[string]error{}, 0
	repeat(ctx, busyLimit, func() bool {
		finishing, cancel := engine.Finishing(ctx)
		defer cancel()
		body := request(targets)
		answer, err := api.Create(finishing, classOf(body), body)
		outcomes := partOutcomes(answer, err)
		if len(outcomes) == 0 && client.IsNotFound(err) && len(targets) > 1 {
			// One of them has been deleted, and the answer does not say which.
			for one := range slices.Chunk(targets, 1) {
				delete(failures, moidOf(one[0]))
				maps.Copy(failures, sendBatch(ctx, api, one, request))
			}
			return false
		}
		if len(outcomes) == 0 {
			outcomes = slices.Repeat([]error{err}, len(targets))
		}
		if errors.Is(err, client.ErrOutcomeUnknown) {
			lost++
		}
		var again []client.Document
		for i, target := range targets {
			outcome := errNotReached
			if i < len(outcomes) {
				outcome = outcomes[i]
			}
			if failures[moidOf(target)] = outcome; outcome == nil || client.IsNotFound(outcome) {
				delete(failures, moidOf(target))
			} else if isBusy(outcome) || errors.Is(outcome, errNotReached) || errors.Is(outcome, client.ErrOutcomeUnknown) {
				again = append(again, target)
			}
		}
		targets = again
		return len(again) > 0 && lost < lostAnswers
	})
	return failures
}

// updateAll gives each target its body, in batches.
func updateAll(ctx context.Context, api *client.Client, targets []client.Document, bodyOf func(client.Document) client.Document) error {
	request := func(batch []client.Document) client.Document {
		parts := make([]any, len(batch))
		for i, target := range batch {
			collection, _ := client.Collection(classOf(target))
			parts[i] = typed("bulk.RestSubRequest", client.Document{
				"Verb": "PATCH", "Uri": "/v1/" + collection, "TargetMoid": moidOf(target), "Body": bodyOf(target),
			})
		}
		return typed("bulk.Request", client.Document{"ActionOnError": "Proceed", "Requests": parts})
	}
	var failures []error
	for batch := range slices.Chunk(targets, batchSize) {
		outcomes := map[string]error{moidOf(batch[0]): errNotReached}
		if len(batch) > 1 {
			outcomes = sendBatch(ctx, api, batch, request)
		}
		for _, target := range batch {
			err := outcomes[moidOf(target)]
			// An account may be allowed what it is not allowed in bulk.
			if err != nil && !isBusy(err) {
				err = update(ctx, api, target, bodyOf(target))
			}
			if err != nil && !client.IsNotFound(err) {
				failures = append(failures, fmt.Errorf("setting %s on %s: %w", literal(bodyOf(target)), describe(target), err))
			}
		}
	}
	return errors.Join(failures...)
}
