package overlay

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
)

// A synchronous bulk call is answered and not stored.
var unstoredJobs = engine.ClassOverlay{
	On:     []string{"bulk.MoCloner", "bulk.MoDeepCloner", "bulk.MoMerger", "bulk.Request"},
	Traits: engine.Unstored,
}

// A bulk call reports each part's outcome inside its answer, whatever the HTTP status says.
var bulkResults = engine.ClassOverlay{
	On:      unstoredJobs.On,
	Timeout: workflowTimeout,
	Write: func(ctx context.Context, call *engine.Call, next engine.Step) error {
		err := next(ctx)
		if failures := errors.Join(subErrors(envelope(call.Object, err))...); failures != nil {
			return failures
		} else if result := moidOf(call.Object["AsyncResult"]); err == nil && result != "" && waits(call) {
			return awaitBulkResult(ctx, call, result)
		}
		return err
	},
}

// envelope returns the answer to a bulk call, which a failed one also has.
func envelope(answer client.Document, err error) client.Document {
	if refusal := (*client.Error)(nil); errors.As(err, &refusal) {
		return refusal.Body
	}
	return answer
}

func subResults(envelope client.Document) []client.Document {
	return slices.Concat(objects(envelope["Responses"]), objects(envelope["Results"]))
}

// subErrors returns an error or nil for each part of a bulk call.
func subErrors(envelope client.Document) []error {
	results := subResults(envelope)
	failures := make([]error, len(results))
	for i, result := range results {
		number, _ := result["Status"].(json.Number)
		if status, _ := number.Int64(); status >= http.StatusMultipleChoices {
			body := result["Body"]
			if text(result["BodyString"]) != "" {
				body = result["BodyString"]
			}
			failures[i] = fmt.Errorf("part %d of %d failed: %w", i+1, len(results), client.ErrorFrom(int(status), body))
		}
	}
	return failures
}

func awaitBulkResult(ctx context.Context, call *engine.Call, moid string) error {
	var result client.BulkResult
	err := poll(ctx, "bulk.Result "+moid, func() (done bool, err error) {
		result, err = fetch[client.BulkResult](ctx, call, "bulk.Result", moid)
		return slices.Contains([]string{"Completed", "CompletedWithErrors", "Failed", "TimedOut"}, result.Status), err
	})
	if err != nil {
		return fmt.Errorf("%w: %w", err, engine.ErrStillRunning)
	} else if result.Status != "Completed" {
		return fmt.Errorf("bulk.Result %s ended as %s: %s", moid, result.Status, result.StatusMessage)
	}
	return nil
}
