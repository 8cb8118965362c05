package overlay

import (
	"context"
	"time"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

// Each write to a policy in use sends its profiles into validation, and until
// that ends the server refuses the next one.
var busyProfiles = engine.ClassOverlay{
	Where:  func(class *tables.Class) bool { return !unstoredJobs.AppliesTo(class) },
	Write:  queueIfBusy,
	Delete: queueIfBusy,
}

const busyLimit = 2 * time.Minute

func queueIfBusy(ctx context.Context, call *engine.Call, next engine.Step) error {
	if err := next(ctx); !isBusy(err) {
		return err
	}
	// Only one write gets through at a time. In a queue, none starves.
	defer call.Session().Lock("busy " + call.Class.Name)()
	return whenNotBusy(ctx, func() error { return next(ctx) })
}

func whenNotBusy(ctx context.Context, write func() error) (err error) {
	repeat(ctx, busyLimit, func() bool {
		err = write()
		return isBusy(err)
	})
	return err
}

func isBusy(err error) bool {
	// Ids from barcelona are about the request's own form, and their messages quote the user's values.
	return !refusalSays(err, "barcelona_") &&
		refusalSays(err, "policy_attached_to_multiple_profiles_cannot_be_edited", "user_action_is_not_allowed", "validating", "busy")
}

// update changes an object on behalf of an overlay.
func update(ctx context.Context, api *client.Client, target, body client.Document) error {
	return whenNotBusy(ctx, func() error {
		_, err := api.Update(ctx, classOf(target), moidOf(target), body)
		return err
	})
}
