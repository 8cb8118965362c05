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

// The server refuses to delete what is attached. Terraform deletes a policy or a
// template before it updates the profiles that drop it, so it detaches itself;
// and an object may count as in use for a while after its last user has gone.
var inUse = engine.ClassOverlay{
	Where:  func(class *tables.Class) bool { return class.Can(tables.Delete) },
	Delete: deleteWhenUnused,
}

const inUseLimit = 30 * time.Second

func deleteWhenUnused(ctx context.Context, call *engine.Call, next engine.Step) error {
	err := next(ctx)
	if !isRefusal(err) || isBusy(err) || !call.Stored() {
		return err
	}
	// The wording of this refusal is not known for most classes, so any gets a second chance.
	limit := shortLag
	if refusalSays(err, "in use", "in_use", "used", "associated", "attached", "referenced", "cannot_delete") {
		limit = inUseLimit
	}
	repeat(ctx, limit, func() bool {
		if cause := detachUsers(ctx, call); cause != nil && !client.IsNotFound(cause) {
			err = fmt.Errorf("%w; detaching it failed: %w", err, cause)
			return false
		}
		err = next(ctx)
		return isRefusal(err)
	})
	return err
}

func detachUsers(ctx context.Context, call *engine.Call) error {
	api := call.Client()
	if f := familyOfTemplate(call.Class.Name); f != nil {
		instances, err := f.instances(ctx, api, call.Moid)
		return errors.Join(err, detachAll(ctx, api, instances))
	}
	lists := those(call.Class.Properties(), listsProfiles)
	if len(lists) == 0 {
		return nil
	}
	if err := call.Reload(ctx); err != nil {
		return err
	}
	emptied := client.Document{}
	for _, p := range lists {
		if !isEmpty(call.Object[p.Name]) {
			emptied[p.Name] = []any{}
		}
	}
	if len(emptied) > 0 {
		if err := update(ctx, api, call.Object, emptied); !isRefusal(err) {
			return err
		}
	}
	// A derived profile gives up a policy only through its template, and may not be listed by the policy.
	for _, f := range families {
		if slices.Contains(f.owned, policyBucket) {
			if err := f.dropPolicy(ctx, api, call.Moid); err != nil {
				return err
			}
		}
	}
	return nil
}

// dropPolicy takes a policy out of the templates whose instances have it, and syncs those.
func (f *family) dropPolicy(ctx context.Context, api *client.Client, policy string) error {
	holders, err := api.List(ctx, f.instance, client.Query{Filter: client.Eq("PolicyBucket.Moid", policy)})
	if err != nil {
		return err
	}
	byTemplate := map[string][]client.Document{}
	for _, holder := range those(holders, f.isDerived) {
		byTemplate[linkOf(holder)] = append(byTemplate[linkOf(holder)], holder)
	}
	for moid, instances := range byTemplate {
		template, err := api.Get(ctx, f.template, moid)
		if err == nil {
			template, err = withUnlistedPolicies(ctx, live(api), template, instances[0])
		}
		if err != nil {
			return err
		}
		if holds(template[policyBucket], policy) {
			rest := those(objects(template[policyBucket]), func(member client.Document) bool { return moidOf(member) != policy })
			template[policyBucket] = engine.Writable(f.property(policyBucket), listOf(rest...))
			if err := update(ctx, api, template, client.Document{policyBucket: template[policyBucket]}); err != nil {
				return err
			}
		}
		if err := f.sync(ctx, api, template, instances); err != nil {
			return err
		}
	}
	return nil
}
