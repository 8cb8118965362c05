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

const (
	// batchSize is the most targets that any known client puts in one bulk call.
	batchSize       = 100
	parallelBatches = 4
)

// sync gives instances their template's values. It deploys nothing.
func (f *family) sync(ctx context.Context, api *client.Client, template client.Document, instances []client.Document) error {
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
	merged, failure := f.merge(ctx, api, template, batch)
	// What the merge has overwritten is known only here, so Ctrl-C waits for it to be put back.
	ctx, cancel := engine.Finishing(ctx)
	defer cancel()
	var targets, bodies []client.Document
	for _, before := range batch {
		if after := merged[moidOf(before)]; after != nil {
			if body := f.overwritten(before, after); len(body) > 0 {
				targets, bodies = append(targets, before), append(bodies, body)
			}
		}
	}
	return errors.Join(failure, updateAll(ctx, api, targets, bodies))
}

// merge copies the template onto the instances, and returns by Moid what may have become of each.
// It repeats what was refused as busy or went unanswered: a merge twice is a merge once.
func (f *family) merge(ctx context.Context, api *client.Client, template client.Document, instances []client.Document) (map[string]client.Document, error) {
	merged := map[string]client.Document{}
	var failures []error
	lost := 0
	passing := func(err error) bool { return isBusy(err) || errors.Is(err, client.ErrOutcomeUnknown) && lost < 8 }
	err := persist(ctx, busyLimit, passing, func() error {
		ctx, cancel := engine.Finishing(ctx)
		defer cancel()
		answer, err := api.Create(ctx, "bulk.MoMerger", mergeRequest(template, instances))
		results, outcomes := subResults(envelope(answer, err)), subErrors(envelope(answer, err))
		if len(results) == 0 {
			if err == nil || errors.Is(err, client.ErrOutcomeUnknown) {
				lost++
				for _, instance := range instances {
					merged[moidOf(instance)] = template
				}
			}
			return err
		}
		var again []client.Document
		err = nil
		for i, instance := range instances {
			switch {
			case i >= len(results):
				again, err = append(again, instance), errors.Join(err, errNotReached)
			case outcomes[i] == nil && moidOf(results[i]["Body"]) == moidOf(instance):
				merged[moidOf(instance)] = object(results[i]["Body"])
			case outcomes[i] == nil:
				merged[moidOf(instance)] = template
			case isBusy(outcomes[i]):
				again, err = append(again, instance), outcomes[i]
			case !client.IsNotFound(outcomes[i]):
				failures = append(failures, fmt.Errorf("syncing %s %q (%s): %w", f.instance, instance["Name"], moidOf(instance), outcomes[i]))
			}
		}
		instances = again
		return err
	})
	if err != nil {
		failures = append(failures, fmt.Errorf("syncing %s %s: %w", f.instance, inShort(namesOf(instances)), err))
	}
	return merged, errors.Join(failures...)
}

var errNotReached = errors.New("the merge stopped at an earlier target")

func mergeRequest(template client.Document, instances []client.Document) client.Document {
	embed := func(doc client.Document) any {
		return client.Document{"ClassId": classOf(doc), "ObjectType": classOf(doc), "Moid": moidOf(doc)}
	}
	targets := make([]any, len(instances))
	for i, instance := range instances {
		targets[i] = embed(instance)
	}
	// Merge would keep what the template has lost.
	return client.Document{
		"ClassId": "bulk.MoMerger", "ObjectType": "bulk.MoMerger", "MergeAction": "Replace",
		"Sources": []any{embed(template)}, "Targets": targets,
	}
}

// overwritten returns the instance's own values that a merge has replaced.
func (f *family) overwritten(before, after client.Document) client.Document {
	body := client.Document{}
	for _, name := range append([]string{"Description", "Tags"}, overrides(before)...) {
		name, _, _ = strings.Cut(name, ".")
		p := f.property(name)
		if p == nil {
			continue
		}
		own, now := engine.Writable(p, before[name]), engine.Writable(p, after[name])
		if agree(own, now) && agree(now, own) {
			continue
		}
		if body[name] = own; own == nil {
			body[name] = engine.Emptied(p)
		}
	}
	return body
}

// updateAll applies each body to its target, in one request if it can.
func updateAll(ctx context.Context, api *client.Client, targets, bodies []client.Document) error {
	var outcomes []error
	if len(targets) > 1 {
		requests := make([]any, len(targets))
		for i, target := range targets {
			collection, _ := client.Collection(classOf(target))
			requests[i] = client.Document{
				"ClassId": "bulk.RestSubRequest", "ObjectType": "bulk.RestSubRequest",
				"Verb": "PATCH", "Uri": "/v1/" + collection, "TargetMoid": moidOf(target), "Body": bodies[i],
			}
		}
		outcomes = subErrors(envelope(api.Create(ctx, "bulk.Request", client.Document{
			"ClassId": "bulk.Request", "ObjectType": "bulk.Request", "ActionOnError": "Proceed", "Requests": requests,
		})))
	}
	var failures []error
	for i, target := range targets {
		if i < len(outcomes) && outcomes[i] == nil {
			continue
		}
		if _, err := update(ctx, api, target, bodies[i]); err != nil && !client.IsNotFound(err) {
			failures = append(failures, fmt.Errorf("setting %s on %s %q (%s): %w", literal(bodies[i]), classOf(target), target["Name"], moidOf(target), err))
		}
	}
	return errors.Join(failures...)
}

func detachment() client.Document { return client.Document{"SrcTemplate": nil} }

// detachAll cuts a template's instances loose. They keep their policies.
func (f *family) detachAll(ctx context.Context, api *client.Client, template client.Document) (bool, error) {
	instances, err := f.instances(ctx, api, moidOf(template))
	for batch := range slices.Chunk(instances, batchSize) {
		err = errors.Join(err, updateAll(ctx, api, batch, slices.Repeat([]client.Document{detachment()}, len(batch))))
	}
	return len(instances) > 0, err
}

// attach makes an instance the template's as the web UI does: a merge, and then the link.
func (f *family) attach(ctx context.Context, api *client.Client, template, instance client.Document) error {
	linked := moidOf(instance["SrcTemplate"])
	if linked != "" && linked != moidOf(template) {
		if _, err := update(ctx, api, instance, detachment()); err != nil {
			return err
		}
	}
	if err := f.sync(ctx, api, template, []client.Document{instance}); err != nil || linked == moidOf(template) {
		return err
	}
	_, err := update(ctx, api, instance, client.Document{"SrcTemplate": referenceTo(template)})
	return err
}

func namesOf(docs []client.Document) []string {
	names := make([]string, len(docs))
	for i, doc := range docs {
		names[i] = text(doc["Name"])
	}
	return names
}
