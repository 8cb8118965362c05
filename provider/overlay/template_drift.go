package overlay

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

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

type reader func(ctx context.Context, class, moid string) (client.Document, error)

// optional returns an object, or nil if it is gone or not ours to read.
func (read reader) optional(ctx context.Context, class, moid string) (client.Document, error) {
	doc, err := read(ctx, class, moid)
	if refusal := (*client.Error)(nil); client.IsNotFound(err) || errors.As(err, &refusal) && refusal.Status == http.StatusForbidden {
		return nil, nil
	}
	return doc, err
}

// drift names what sets an instance apart from its template.
func (f *family) drift(ctx context.Context, read reader, instance client.Document) ([]string, error) {
	if classOf(instance["SrcTemplate"]) != f.template {
		return nil, nil
	}
	template, err := read.optional(ctx, f.template, moidOf(instance["SrcTemplate"]))
	if template == nil {
		return nil, err
	}
	found := f.differences(template, instance)
	for _, link := range objects(instance["SwitchProfiles"]) {
		child, err := read.optional(ctx, switchProfile, moidOf(link))
		var more []string
		if err == nil {
			more, err = familyOfInstance(switchProfile).drift(ctx, read, child)
		}
		if err != nil {
			return nil, err
		}
		for _, difference := range more {
			found = append(found, fmt.Sprintf("%s: %s", child["Name"], difference))
		}
	}
	return found, nil
}

func showDrift(ctx context.Context, call *engine.Call) error {
	found, err := familyOfInstance(call.Class.Name).drift(ctx, call.Session().Refresh, call.Object)
	if err != nil {
		return fmt.Errorf("reading its template: %w", err)
	}
	residue := strings.Split(call.Note(residueNote), "\n")
	call.Show(templateDrift, slices.DeleteFunc(found, func(difference string) bool { return slices.Contains(residue, difference) }))
	return nil
}

func driftOf(call *engine.Call) []string {
	var found []string
	members, _ := call.Prior[templateDrift].([]any)
	for _, difference := range members {
		found = append(found, text(difference))
	}
	return found
}

func priorTemplate(call *engine.Call) string {
	for _, link := range objects(call.Prior["src_template"]) {
		return text(link["moid"])
	}
	return ""
}

func followsTemplate(call *engine.Call) bool {
	return len(objects(call.Config["src_template"])) > 0 && call.Config[syncWithTemplate] != false
}

// asksSync reports whether the plan so far has a Sync command in it.
func asksSync(call *engine.Call) bool {
	_, action := call.Changing()["action"]
	_, listed := call.Changing()["template_actions"]
	return action && call.Config["action"] == "Sync" || listed && slices.ContainsFunc(objects(call.Config["template_actions"]), func(entry engine.Values) bool {
		return entry["type"] == nil || entry["type"] == "Sync"
	})
}

// mendsDrift reports whether this plan brings the instance back in step. Unasked,
// that is only done to one that this provider has synced before: for any other,
// the sync and its configured Deploy could reboot servers that upstream left alone.
func mendsDrift(call *engine.Call) bool {
	return len(driftOf(call)) > 0 && (asksSync(call) || followsTemplate(call) && call.Note(syncedNote) == priorTemplate(call))
}

func planInstance(ctx context.Context, d *schema.ResourceDiff, _ any) error {
	call := engine.CallFrom(ctx)
	if call.Creating() {
		return nil
	}
	f := familyOfInstance(call.Class.Name)
	_, relinks := call.Changing()["src_template"]
	syncs := needless
	if asksSync(call) && (relinks || priorTemplate(call) != "") {
		syncs = max(neededIf(mendsDrift(call)), needFrom(call, func(attribute string) bool { return attribute == engine.Triggers }))
	}
	if relinks && f.isInterface() {
		syncs = needFrom(call, func(attribute string) bool { return attribute == "src_template" }) // Attach goes with it
	}
	if err := planCommands(call, d, syncs, syncCommands(call)...); err != nil {
		return err
	}
	switch {
	case relinks && call.Configured("src_template") && len(driftOf(call)) > 0:
		return d.SetNewComputed(templateDrift)
	case mendsDrift(call):
		return d.SetNew(templateDrift, []string{})
	case len(driftOf(call)) > 0 && followsTemplate(call):
		call.Warn(call.Describe()+" is out of step with its template",
			strings.Join(driftOf(call), "\n")+"\n\nThis provider has not synced it before, and leaves it alone. "+
				`To sync it and keep it in step, apply once with template_actions { type = "Sync" }. `+
				"To silence this, set sync_with_template = false.")
	}
	return nil
}

func syncCommands(call *engine.Call) []string {
	if call.Config["action"] == "Sync" {
		return []string{"template_actions", "action"}
	}
	return []string{"template_actions"}
}
