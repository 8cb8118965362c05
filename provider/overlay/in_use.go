package overlay

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

// The server refuses to delete what is attached. Terraform deletes a policy
// before it updates the profiles that drop it, so the policy detaches itself;
// and an object may count as in use for a while after its last user has gone.
var inUse = engine.ClassOverlay{
	Where: func(*tables.Class) bool { return true },
	Delete: func(ctx context.Context, call *engine.Call, next engine.Step) error {
		err := next(ctx)
		if refusalIn(err) == nil {
			return err
		}
		detached, detachErr := detachUsers(ctx, call)
		if client.IsNotFound(detachErr) {
			return next(ctx)
		} else if detachErr != nil {
			return fmt.Errorf("%w; detaching it failed: %w", err, detachErr)
		} else if !detached && !isInUse(err) {
			return err
		}
		return persist(ctx, inUseLimit, isInUse, func() error { return next(ctx) })
	},
}

const inUseLimit = 30 * time.Second

func isInUse(err error) bool {
	return refusalSays(err, "in use", "in_use", "being used", "used by", "associated", "attached", "referenced")
}

func detachUsers(ctx context.Context, call *engine.Call) (detached bool, err error) {
	if !call.Stored() {
		return false, nil
	}
	if err := call.Reload(ctx); err != nil {
		return false, err
	}
	if f := familyOfTemplate(call.Class.Name); f != nil {
		return f.detachAll(ctx, call.Client(), call.Object)
	}
	for _, p := range call.Class.Properties() {
		if users := objects(call.Object[p.Name]); listsProfiles(p) && len(users) > 0 {
			_, err := update(ctx, call.Client(), call.Object, client.Document{p.Name: []any{}})
			if refusalIn(err) != nil {
				// A derived profile gives up a policy only through its template.
				if err = dropFromTemplates(ctx, call.Client(), call.Moid, users); err == nil {
					_, err = update(ctx, call.Client(), call.Object, client.Document{p.Name: []any{}})
				}
			}
			return true, err
		}
	}
	return false, nil
}

func dropFromTemplates(ctx context.Context, api *client.Client, policy string, users []client.Document) error {
	// A template that has already dropped the policy is found through its profiles.
	type origin struct{ class, moid string }
	holders := map[origin][]client.Document{}
	for _, user := range users {
		if familyOfTemplate(classOf(user)) != nil {
			key := origin{classOf(user), moidOf(user)}
			holders[key] = slices.Clip(holders[key])
		} else if f := familyOfInstance(classOf(user)); f != nil {
			instance, err := api.Get(ctx, f.instance, moidOf(user))
			if err != nil && !client.IsNotFound(err) {
				return err
			} else if key := (origin{f.template, moidOf(instance["SrcTemplate"])}); key.moid != "" {
				holders[key] = append(holders[key], instance)
			}
		}
	}
	var failures []error
	for key, instances := range holders {
		template, err := api.Get(ctx, key.class, key.moid)
		if err == nil {
			var rest []any
			for _, member := range objects(template["PolicyBucket"]) {
				if moidOf(member) != policy {
					rest = append(rest, referenceTo(member))
				}
			}
			template, err = update(ctx, api, template, client.Document{"PolicyBucket": append([]any{}, rest...)})
		}
		if err == nil {
			err = familyOfTemplate(key.class).sync(ctx, api, template, instances)
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}
