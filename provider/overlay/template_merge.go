package overlay

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
)

// attach makes an instance the template's as the web UI does: a merge, and then
// the link. One that is attached and in step is merged only if always is set.
func (f *family) attach(ctx context.Context, api *client.Client, template, instance client.Document, always bool) error {
	linked := linkOf(instance) == moidOf(template)
	if !linked {
		if err := detachAll(ctx, api, []client.Document{instance}); err != nil {
			return err
		}
	}
	differences, err := f.differences(ctx, live(api), template, instance)
	if err == nil && (always || !linked || len(differences) > 0) {
		err = f.sync(ctx, api, template, []client.Document{instance})
	}
	if err == nil && f.instance == clusterProfile {
		err = attachSwitches(ctx, api, template, instance, always)
	}
	if err != nil || linked {
		return err
	}
	return update(ctx, api, instance, client.Document{"SrcTemplate": referenceTo(template)})
}

func detachment() client.Document { return client.Document{"SrcTemplate": nil} }

// detachAll cuts instances loose from their templates. They keep their policies.
func detachAll(ctx context.Context, api *client.Client, instances []client.Document) error {
	attached := those(instances, func(instance client.Document) bool { return linkOf(instance) != "" })
	return updateAll(ctx, api, attached, func(client.Document) client.Document { return detachment() })
}

// sync gives instances their template's values. It deploys nothing.
func (f *family) sync(ctx context.Context, api *client.Client, template client.Document, instances []client.Document) error {
	const parallelBatches = 4
	batches := slices.Collect(slices.Chunk(instances, batchSize))
	failures := make([]error, len(batches))
	var group errgroup.Group
	group.SetLimit(parallelBatches)
	for i, batch := range batches {
		group.Go(func() error {
			failures[i] = f.syncBatch(ctx, api, template, batch)
			return nil
		})
	}
	return errors.Join(group.Wait(), errors.Join(failures...))
}

func (f *family) syncBatch(ctx context.Context, api *client.Client, template client.Document, batch []client.Document) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	failures := sendBatch(ctx, api, batch, func(targets []client.Document) client.Document { return mergeRequest(template, targets) })

	// What the merge has overwritten is known only here, so Ctrl-C waits for it to be put back.
	ctx, cancel := engine.Finishing(ctx)
	defer cancel()
	own := func(instance client.Document) client.Document { return f.ownValues(template, instance) }
	overwritten := those(batch, func(instance client.Document) bool {
		return !isRefusal(failures[moidOf(instance)]) && len(own(instance)) > 0
	})
	return errors.Join(mergeFailure(batch, failures), updateAll(ctx, api, overwritten, own))
}

func mergeRequest(template client.Document, instances []client.Document) client.Document {
	embed := func(docs ...client.Document) []any {
		embedded := make([]any, len(docs))
		for i, doc := range docs {
			embedded[i] = typed(classOf(doc), client.Document{"Moid": moidOf(doc)})
		}
		return embedded
	}
	// Merge would keep what the template has lost.
	return typed("bulk.MoMerger", client.Document{"MergeAction": "Replace", "Sources": embed(template), "Targets": embed(instances...)})
}

// mergeFailure names the first few instances that a merge has failed for.
func mergeFailure(batch []client.Document, failures map[string]error) error {
	const named = 3
	var all []error
	for _, instance := range batch {
		if err := failures[moidOf(instance)]; err != nil {
			all = append(all, fmt.Errorf("syncing %s: %w", describe(instance), err))
		}
	}
	if len(all) > named {
		all = append(all[:named], fmt.Errorf("syncing %d more has failed too", len(all)-named))
	}
	return errors.Join(all...)
}

// ownValues returns the instance's own values that a merge may replace with the
// template's. The merge's answer cannot tell which it has, since that may lag.
func (f *family) ownValues(template, instance client.Document) client.Document {
	body := client.Document{}
	overrides := overridesOf(instance)
	for _, name := range append([]string{"Description", "Tags"}, overrides...) {
		name, _, _ = strings.Cut(name, ".")
		p := f.property(name)
		if p == nil {
			continue
		}
		own, theirs := engine.Writable(p, usersPart(name, instance)), engine.Writable(p, usersPart(name, template))
		if literal(own) == literal(theirs) || isEmpty(own) && isEmpty(theirs) {
			continue
		}
		if body[name] = own; name == "Tags" {
			// The list is replaced whole, and tags that are propagated from elsewhere cannot be written.
			body[name] = engine.Writable(p, listOf(those(objects(instance[name]), func(tag client.Document) bool { return tag["Propagated"] != true })...))
		} else if own == nil {
			body[name] = engine.Emptied(p)
		}
	}
	isOwn := func(policy client.Document) bool { return slices.Contains(overrides, classOf(policy)) }
	if policies := those(objects(instance[policyBucket]), isOwn); len(policies) > 0 {
		bucket := slices.Concat(policies, slices.DeleteFunc(objects(template[policyBucket]), isOwn))
		body[policyBucket] = engine.Writable(f.property(policyBucket), listOf(bucket...))
	}
	return body
}

// usersPart returns a property less the system's tags.
func usersPart(name string, doc client.Document) any {
	if name != "Tags" {
		return doc[name]
	}
	return listOf(slices.DeleteFunc(objects(doc[name]), systemTags.ServerOwned)...)
}
