package overlay

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
)

// The server's own sync status is not kept up for profiles, so drift is found by comparing.

const (
	templateDrift    = "template_drift"
	syncWithTemplate = "sync_with_template"

	// syncedNote holds the Moid of the template that this provider has attached or synced.
	syncedNote = "synced_template"
	// residueNote holds the differences that were left straight after that, which no sync can mend.
	residueNote = "template_residue"
)

// drift names what sets an instance apart from the template that it is attached to.
func (f *family) drift(ctx context.Context, api *client.Client, read reader, instance client.Document) ([]string, error) {
	if !f.isDerived(instance) {
		return nil, nil
	}
	template, err := read(ctx, f.template, linkOf(instance))
	switch {
	case isUnreadable(err):
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("reading its template: %w", err)
	case f.instance == clusterProfile:
		return switchDrift(ctx, api, read, template, instance)
	}
	return f.differences(ctx, read, template, instance)
}

func showDrift(ctx context.Context, call *engine.Call) error {
	found, err := familyOfInstance(call.Class.Name).drift(ctx, call.Client(), call.Session().Refresh, call.Object)
	mendable := those(found, noneOf(strings.Split(call.Note(residueNote), "\n")...))
	call.Show(templateDrift, append([]string{}, mendable...)) // nil would be null
	return err
}

func priorTemplate(call *engine.Call) string {
	if links := objects(call.Prior["src_template"]); len(links) > 0 {
		return text(links[0]["moid"])
	}
	return ""
}

func (p plan) drift() []string { return texts(p.Prior[templateDrift]) }

func (p plan) followsTemplate() need {
	wanted := neededIf(p.Config[syncWithTemplate] != false)
	if !engine.Known(p.Config[syncWithTemplate]) {
		wanted = undecided
	}
	return min(wanted, max(neededIf(len(objects(p.Config["src_template"])) > 0), p.doubts("src_template")))
}

// asksSync says whether the configuration has a Sync command in it.
func (p plan) asksSync() need {
	listed := slices.ContainsFunc(objects(p.Config["template_actions"]), func(entry engine.Values) bool { return isSync(entry["type"]) })
	asked := p.proposes("action") && p.Config["action"] == syncAction || p.proposes("template_actions") && listed
	return max(neededIf(asked), p.doubts("action", "template_actions"))
}

// isSync tells the type of a template action, whose default is Sync.
func isSync(kind any) bool { return kind == syncAction || isEmpty(kind) }

// syncCommands returns the attributes that may hold a Sync.
func (p plan) syncCommands() []string {
	if p.Config["action"] == syncAction {
		return []string{"template_actions", "action"}
	}
	return []string{"template_actions"}
}

// mendsDrift says whether this plan brings the instance back in step. Unasked,
// that is only done to one that this provider has synced before: for any other,
// the sync and its configured Deploy could reboot servers that upstream left alone.
func (p plan) mendsDrift() need {
	unasked := min(p.followsTemplate(), neededIf(p.Note(syncedNote) == priorTemplate(p.Call)))
	return min(neededIf(len(p.drift()) > 0), max(p.asksSync(), unasked))
}

func planInstance(_ context.Context, p plan) error {
	syncs := min(p.asksSync(), neededIf(priorTemplate(p.Call) != ""), max(p.mendsDrift(), p.changes(oneOf(engine.Triggers))))
	if familyOfInstance(p.Class.Name).isInterface() {
		// An Attach goes with the link.
		syncs = max(syncs, p.changes(oneOf("src_template", "additional_properties")))
	}
	return errors.Join(p.keep(syncs, p.syncCommands()...), p.planDrift())
}

func (p plan) planDrift() error {
	switch {
	case len(p.drift()) == 0:
	case p.proposes("src_template") || p.mendsDrift() == undecided:
		return p.diff.SetNewComputed(templateDrift)
	case p.mendsDrift() == needed:
		return p.diff.SetNew(templateDrift, []string{})
	case p.followsTemplate() == needed:
		p.Warn(p.Describe()+" is out of step with its template",
			strings.Join(p.drift(), "\n")+"\n\nThis provider has not synced it before, and leaves it alone. "+
				`To sync it and keep it in step, apply once with template_actions { type = "Sync" }. `+
				"To silence this, set sync_with_template = false.")
	}
	return nil
}
