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
var bulkResults = engine.ClassOverlay{On: unstoredJobs.On, Timeout: workflowTimeout, Write: checkParts}

func checkParts(ctx context.Context, call *engine.Call, next engine.Step) error {
	err := next(ctx)
	outcomes := partOutcomes(call.Object, err)
	for i, outcome := range outcomes {
		if outcome != nil {
			outcomes[i] = fmt.Errorf("part %d of %d failed: %w", i+1, len(outcomes), outcome)
		}
	}
	if failures := errors.Join(outcomes...); failures != nil {
		return failures
	}
	if result := moidOf(call.Object["AsyncResult"]); err == nil && result != "" && waits(call) {
		return awaitBulkResult(ctx, call, result)
	}
	return err
}

// partOutcomes returns an error or nil for each part in the answer to a bulk call, which a failed call also has.
func partOutcomes(answer client.Document, err error) []error {
	if failure, ok := errors.AsType[*client.Error](err); ok {
		answer = failure.Body
	}
	parts := slices.Concat(objects(answer["Responses"]), objects(answer["Results"]))
	outcomes := make([]error, len(parts))
	for i, part := range parts {
		number, _ := part["Status"].(json.Number)
		if status, _ := number.Int64(); status >= http.StatusMultipleChoices {
			body := part["Body"]
			if text(part["BodyString"]) != "" {
				body = part["BodyString"]
			}
			outcomes[i] = client.ErrorFrom(int(status), body)
		}
	}
	return outcomes
}

func awaitBulkResult(ctx context.Context, call *engine.Call, moid string) error {
	var result client.BulkResult
	err := poll(ctx, "bulk.Result "+moid, func() (done bool, err error) {
		result, err = fetch[client.BulkResult](ctx, call, "bulk.Result", moid)
		return slices.Contains([]string{"Completed", "CompletedWithErrors", "Failed", "TimedOut"}, result.Status), err
	})
	if err != nil {
		return stillRunning(err)
	} else if result.Status != "Completed" {
		return fmt.Errorf("bulk.Result %s ended as %s: %s", moid, result.Status, result.StatusMessage)
	}
	return nil
}
