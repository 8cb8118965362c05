package overlay

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

// Each write to a policy in use sends its profiles into validation, and until
// that ends the server refuses the next one.
var busyProfiles = engine.ClassOverlay{
	Where:  func(class *tables.Class) bool { return !unstoredJobs.AppliesTo(class) },
	Write:  whenNotBusy,
	Delete: whenNotBusy,
}

const busyLimit = 3 * time.Minute

func whenNotBusy(ctx context.Context, call *engine.Call, next engine.Step) error {
	err := next(ctx)
	if !isBusy(err) {
		return err
	}
	// Only one of them can get through at a time, so the refused writes queue.
	defer call.Session().Lock("busy " + call.Class.Name)()
	return persist(ctx, busyLimit, isBusy, func() error { return next(ctx) })
}

func isBusy(err error) bool {
	return refusalSays(err, "policy_attached_to_multiple_profiles_cannot_be_edited", "validating", "is busy")
}

// refusalSays reports whether the server turned a request down with one of the
// phrases in its message or its messageId. Some ids cover several causes.
func refusalSays(err error, phrases ...string) bool {
	refusal := refusalIn(err)
	if refusal == nil {
		return false
	}
	said := strings.ToLower(refusal.MessageID + " " + refusal.Message)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(said, phrase) })
}

// refusalIn returns the answer of a server that has applied one of its rules, or nil.
func refusalIn(err error) *client.Error {
	var refusal *client.Error
	if errors.As(err, &refusal) && refusal.Code != "UnauthorizedOperation" &&
		slices.Contains([]int{http.StatusBadRequest, http.StatusForbidden, http.StatusConflict}, refusal.Status) {
		return refusal
	}
	return nil
}

// update changes an object on behalf of an overlay, once it is not busy.
func update(ctx context.Context, api *client.Client, target, body client.Document) (answer client.Document, err error) {
	err = persist(ctx, busyLimit, isBusy, func() error {
		answer, err = api.Update(ctx, classOf(target), moidOf(target), body)
		return err
	})
	return answer, err
}
