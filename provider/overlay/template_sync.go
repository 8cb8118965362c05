package overlay

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

const (
	syncProfiles = "sync_profiles"
	// unsyncedNote is set while a change of the template has not reached all of its instances.
	unsyncedNote = "sync_unfinished"
)

// A change of what a template owns reaches its instances in the same apply, also
// those that Terraform does not manage. Its actions are never sent: the server
// refuses or ignores them.
var templateSync = engine.ClassOverlay{
	Where:         func(class *tables.Class) bool { return familyOfTemplate(class.Name) != nil },
	Attributes:    map[string]*schema.Schema{syncProfiles: {Type: schema.TypeBool, Optional: true}},
	CustomizeDiff: planTemplate,
	Write:         writeTemplate,
}

func planTemplate(ctx context.Context, d *schema.ResourceDiff, _ any) error {
	call := engine.CallFrom(ctx)
	if call.Creating() {
		return nil
	}
	f := familyOfTemplate(call.Class.Name)
	warnOfUnrecordedBucket(call)
	edits := needFrom(call, func(attribute string) bool {
		return slices.ContainsFunc(f.owned, func(name string) bool { return f.property(name).Attribute == attribute })
	})
	automatic := call.Config[syncProfiles] != false
	resumes := automatic && call.Note(unsyncedNote) != ""
	asked, affected := needless, 0
	if asksSync(call) || resumes || automatic && edits != needless {
		instances, err := f.instances(ctx, call.Client(), call.Moid)
		if err != nil {
			return fmt.Errorf("listing what is attached to %s: %w", call.Describe(), err)
		}
		if edits == needless && !resumes {
			instances = f.outOfStep(call.Document(call.Prior), instances)
		}
		if affected = len(instances); asksSync(call) {
			asked = max(edits, neededIf(affected > 0 && edits == needless))
		}
	}
	if affected > 0 {
		call.Warn(fmt.Sprintf("Applying this syncs %d %s", affected, plural(affected, f)),
			fmt.Sprintf("%s is the template of %d %s, which may include some that Terraform does not manage. A sync deploys and reboots nothing. "+
				"Set sync_profiles = false to change only the template.", call.Describe(), affected, plural(affected, f)))
	}
	unsent := []string{"action_params", "scheduled_actions"}
	if call.Config["action"] != "Sync" && engine.Known(call.Config["action"]) {
		unsent = append(unsent, "action")
	}
	err := errors.Join(withhold(call, d, unsent...), planCommands(call, d, asked, syncCommands(call)...))
	if err == nil && resumes {
		return d.SetNewComputed("mod_time")
	}
	return err
}

func plural(count int, f *family) string {
	noun := "profile"
	if f.isInterface() {
		noun = "interface"
	}
	if count == 1 {
		return noun
	}
	return noun + "s"
}

func warnOfUnrecordedBucket(call *engine.Call) {
	_, applied := call.Recorded("policy_bucket")
	if attached := len(objects(call.Prior["policy_bucket"])); attached > 0 && !applied && !call.Configured("policy_bucket") {
		call.Warn(call.Describe()+" has policies that its configuration does not list",
			fmt.Sprintf("This provider has not applied it yet, so it cannot tell whether policy_bucket was removed or never configured, "+
				"and leaves the %d attached as they are. To detach them, write policy_bucket = [].", attached))
	}
}

func (f *family) outOfStep(template client.Document, instances []client.Document) []client.Document {
	return slices.DeleteFunc(instances, func(instance client.Document) bool { return len(f.differences(template, instance)) == 0 })
}

func writeTemplate(ctx context.Context, call *engine.Call, next engine.Step) error {
	f := familyOfTemplate(call.Class.Name)
	action, listed := take(call.Body, "Action"), objects(take(call.Body, "TemplateActions"))
	delete(call.Body, "ActionParams")
	delete(call.Body, "ScheduledActions")
	asked := action == "Sync" || slices.ContainsFunc(listed, isSync)
	before := call.Object
	sendsOwned := slices.ContainsFunc(f.owned, func(name string) bool { _, sent := call.Body[name]; return sent })
	if err := next(ctx); err != nil || before == nil {
		return err
	}
	// Taking over a template as it stands is no change of it.
	edited := sendsOwned && (!call.Creating() || len(f.differences(call.Object, before)) > 0)
	if !asked && (call.Config[syncProfiles] == false || !edited && call.Note(unsyncedNote) == "") {
		return nil
	}
	call.SetNote(unsyncedNote, "true")
	instances, err := f.instances(ctx, call.Client(), call.Moid)
	if err != nil {
		return fmt.Errorf("listing what is attached: %w", err)
	}
	if !edited {
		instances = f.outOfStep(call.Object, instances)
	}
	if err := f.sync(ctx, call.Client(), call.Object, instances); err != nil {
		return fmt.Errorf("the template is changed, but not all that is attached to it; the next apply syncs the rest: %w", err)
	}
	call.SetNote(unsyncedNote, "")
	return nil
}
