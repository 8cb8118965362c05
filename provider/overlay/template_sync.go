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
	// unsyncedNote is set while a change of the template may not have reached all of its instances.
	unsyncedNote = "sync_unfinished"
)

// A change of what a template owns reaches its instances in the same apply, also
// those that Terraform does not manage. Its actions are never sent: the server
// refuses or ignores them.
var templateSync = engine.ClassOverlay{
	Where:         func(class *tables.Class) bool { return familyOfTemplate(class.Name) != nil },
	Attributes:    map[string]*schema.Schema{syncProfiles: {Type: schema.TypeBool, Optional: true}},
	CustomizeDiff: onUpdate(planTemplate),
	Write:         writeTemplate,
}

// handedDown returns the properties of the template that reach its instances.
func (f *family) handedDown() []string {
	if f.isInterface() {
		return append([]string{"SwitchId"}, f.owned...)
	}
	return f.owned
}

// toSync returns the instances that a sync has to reach: all after an edit, and otherwise those that are out of step.
func (f *family) toSync(ctx context.Context, call *engine.Call, template client.Document, edited bool) ([]client.Document, error) {
	instances, err := f.instances(ctx, call.Client(), call.Moid)
	if err != nil {
		return nil, fmt.Errorf("listing what is attached to %s: %w", call.Describe(), err)
	}
	behind := those(instances, func(instance client.Document) bool {
		if edited || err != nil {
			return true
		}
		var differences []string
		differences, err = f.differences(ctx, call.Session().Refresh, template, instance)
		return len(differences) > 0
	})
	return behind, err
}

func planTemplate(ctx context.Context, p plan) error {
	f := familyOfTemplate(p.Class.Name)
	warnOfUnrecordedBucket(p.Call)
	edited := p.changes(func(attribute string) bool {
		return slices.ContainsFunc(f.handedDown(), func(name string) bool { return p.Class.Property(name).Attribute == attribute })
	}) != needless
	automatic := p.Config[syncProfiles] != false
	resumes := automatic && p.Note(unsyncedNote) != ""
	var affected []client.Document
	if p.asksSync() != needless || resumes || automatic && edited {
		var err error
		if affected, err = f.toSync(ctx, p.Call, p.Document(p.Prior), edited); err != nil {
			return err
		}
		f.warnOfSync(p.Call, len(affected))
	}

	// Which instances are out of step may be different by the time of the apply.
	behind := min(undecided, neededIf(len(affected) > 0))
	syncs := min(p.asksSync(), max(p.changes(noneOf(commandAttributes...)), neededIf(resumes), behind))
	unsent := []string{"action_params", "scheduled_actions"}
	if p.Config["action"] != syncAction && engine.Known(p.Config["action"]) {
		unsent = append(unsent, "action")
	}
	err := errors.Join(p.keep(needless, unsent...), p.keep(syncs, p.syncCommands()...))
	if err == nil && resumes {
		return p.diff.SetNewComputed("mod_time") // only a change gets an apply
	}
	return err
}

func (f *family) warnOfSync(call *engine.Call, count int) {
	if count == 0 {
		return
	}
	instances := fmt.Sprintf("%d profile", count)
	if f.isInterface() {
		instances = fmt.Sprintf("%d interface", count)
	}
	if count > 1 {
		instances += "s"
	}
	call.Warn("Applying this syncs "+instances,
		fmt.Sprintf("The values of %s go to %s, whether or not Terraform manages them. A sync deploys and reboots nothing. "+
			"Set sync_profiles = false to change only the template.", call.Describe(), instances))
}

func warnOfUnrecordedBucket(call *engine.Call) {
	_, applied := call.Recorded("policy_bucket")
	if attached := len(objects(call.Prior["policy_bucket"])); attached > 0 && !applied && !call.Configured("policy_bucket") {
		call.Warn(call.Describe()+" has policies that its configuration does not list",
			fmt.Sprintf("This provider has not applied it yet, so it cannot tell whether policy_bucket was removed or never configured, "+
				"and leaves the %d attached as they are. To detach them, write policy_bucket = [].", attached))
	}
}

func writeTemplate(ctx context.Context, call *engine.Call, next engine.Step) error {
	f := familyOfTemplate(call.Class.Name)
	asked, _ := takeSync(call.Body)
	for _, name := range []string{"Action", "ActionParams", "ScheduledActions"} {
		delete(call.Body, name)
	}
	edited := slices.ContainsFunc(f.handedDown(), func(name string) bool {
		value, sent := call.Body[name]
		// Taking over a template as it stands is no change of it.
		return sent && (!call.Creating() || len(compare(call.Class.Property(name), call.Object[name], value, nil)) > 0)
	})
	unfinished := call.Note(unsyncedNote)
	automatic := call.Config[syncProfiles] != false && (edited || unfinished != "")
	if call.Object == nil || !asked && !automatic {
		return next(ctx)
	}

	// Noted first, since a write whose answer is lost may have taken effect.
	call.SetNote(unsyncedNote, "true")
	if err := next(ctx); err != nil {
		if isRefusal(err) {
			call.SetNote(unsyncedNote, unfinished)
		}
		return err
	}
	err := call.Reload(ctx)
	var instances []client.Document
	if err == nil {
		instances, err = f.toSync(ctx, call, call.Object, edited)
	}
	if err == nil {
		err = f.sync(ctx, call.Client(), call.Object, instances)
	}
	if err != nil {
		return fmt.Errorf("the template is changed, but not all that is attached to it; the next apply syncs the rest: %w", err)
	}
	call.SetNote(unsyncedNote, "")
	return nil
}
