package overlay

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

// An instance with src_template gets what its template owns, and keeps it in step.
var derivedProfiles = engine.ClassOverlay{
	Where: func(class *tables.Class) bool { return familyOfInstance(class.Name) != nil },
	Attributes: map[string]*schema.Schema{
		syncWithTemplate: {Type: schema.TypeBool, Optional: true},
		templateDrift:    {Type: schema.TypeList, Computed: true, Elem: &schema.Schema{Type: schema.TypeString}},
	},
	Inherited:     inheritedFromTemplate,
	CustomizeDiff: onUpdate(planInstance),
	AfterRead:     showDrift,
	Write: func(ctx context.Context, call *engine.Call, next engine.Step) error {
		return (&derivation{family: familyOfInstance(call.Class.Name), call: call}).write(ctx, next)
	},
}

// detachedNote is set on an instance that keeps the values of a template that it has left.
const detachedNote = "detached"

func inheritedFromTemplate(call *engine.Call) []string {
	f := familyOfInstance(call.Class.Name)
	recorded := func(attribute string) bool {
		value, _ := call.Recorded(attribute)
		return !isEmpty(value)
	}
	link := call.Config["src_template"]
	cutsLink := isEmpty(link) && (call.Configured("src_template") || recorded("src_template"))
	switch wasLinked := priorTemplate(call) != ""; {
	case !isEmpty(link) || wasLinked && !cutsLink:
		// An override that is taken out of the configuration is a change.
		overrides := texts(call.Prior["overridden_list"])
		return those(f.owned, func(name string) bool {
			return !slices.Contains(overrides, name) || !recorded(f.property(name).Attribute)
		})
	case wasLinked || call.Note(detachedNote) != "":
		return those(f.owned, func(name string) bool {
			return !call.Configured(f.property(name).Attribute) && !recorded(f.property(name).Attribute)
		})
	}
	return nil
}

// A derivation is one write to an instance.
type derivation struct {
	*family
	call *engine.Call
	// source is the template that the write keeps to. It is nil for a link that
	// additional_properties make, since such a configuration merges for itself.
	source client.Document
	// attaches is set if the write sets src_template, and links if that is to another template than before.
	attaches, links bool
	// asked is set if the write has a Sync command.
	asked bool
	// stale is set if it leaves to the template a value that the instance may lack.
	stale bool
	// actions are the template actions other than Sync.
	actions   []client.Document
	overrides []string
	// deferred are the values that are sent after the merge.
	deferred client.Document
}

func (d *derivation) write(ctx context.Context, next engine.Step) error {
	call := d.call
	d.asked, d.actions = takeSync(call.Body)
	link, relinks := call.Body["SrcTemplate"]
	if !relinks {
		link = call.Object["SrcTemplate"]
	}
	moves := moidOf(link) != linkOf(call.Object)
	if classOf(link) == d.template && (!relinks || call.Configured("src_template")) {
		d.attaches, d.links = relinks, moves
		if err := d.prepare(ctx, moidOf(link)); err != nil {
			return err
		}
	} else if d.isInterface() && len(d.actions) > 0 {
		call.Body["TemplateActions"] = listOf(d.actions...)
	}
	// The server refuses to go from one template straight to another.
	if moves && linkOf(call.Object) != "" {
		if err := d.detach(ctx, link == nil); err != nil {
			return fmt.Errorf("detaching it from its template: %w", err)
		}
	}
	if err := next(ctx); err != nil {
		return err
	}
	mends := call.Changes(templateDrift) && !call.Creating()
	if d.source != nil && (d.attaches || d.asked || d.stale || mends) {
		return d.bringInStep(ctx)
	}
	if relinks || call.Creating() {
		call.Show(templateDrift, []string{})
	}
	return nil
}

// takeSync takes Sync and the template actions out of a write, and returns those that are not Sync.
func takeSync(body client.Document) (asked bool, others []client.Document) {
	actions := objects(take(body, "TemplateActions"))
	others = those(actions, func(entry client.Document) bool { return !isSync(entry["Type"]) })
	if body["Action"] == syncAction {
		delete(body, "Action")
		return true, others
	}
	return len(others) < len(actions), others
}

// prepare shapes the write to the template. Nothing has changed if it fails.
func (d *derivation) prepare(ctx context.Context, template string) (err error) {
	api, body := d.call.Client(), d.call.Body
	if d.source, err = d.call.Fetch(ctx, d.template, template); client.IsNotFound(err) {
		return fmt.Errorf("src_template: %q matches no %s: %w", template, d.template, err)
	} else if err != nil {
		return fmt.Errorf("src_template: %w", err)
	}
	if d.source, err = withUnlistedPolicies(ctx, live(api), d.source, body); err != nil {
		return err
	}
	if err := d.leaveOwned(); err != nil {
		return err
	}
	if d.links && d.isInterface() {
		body["TemplateActions"] = listOf(attachment(d.overrides))
		return nil
	}
	// A profile is linked after its merge.
	delete(body, "SrcTemplate")
	if d.links && linkOf(d.call.Object) == "" {
		d.deferred = client.Document{}
		for _, name := range those(d.late, func(name string) bool { return body[name] != nil }) {
			d.deferred[name] = take(body, name)
		}
	}
	// The platform of a switch or a cluster cannot be changed later.
	if p := d.property("TargetPlatform"); p != nil && p.Is(tables.CreateOnly) && d.call.Object == nil {
		if platform := text(d.source[p.Name]); body[p.Name] == nil && platform != "" && platform != p.Default {
			body[p.Name] = platform
		}
	}
	return nil
}

func (d *derivation) detach(ctx context.Context, forGood bool) error {
	call, api := d.call, d.call.Client()
	if forGood && d.instance == clusterProfile {
		switches, err := switchesOf(ctx, api, moidOf(call.Object))
		if err := errors.Join(err, detachAll(ctx, api, switches)); err != nil {
			return err
		}
	}
	if err := update(ctx, api, call.Object, detachment()); err != nil {
		return err
	}
	call.SetNote(detachedNote, "true")
	call.SetNote(syncedNote, "")
	call.SetNote(residueNote, "")
	return nil
}

func (d *derivation) bringInStep(ctx context.Context) error {
	call, api := d.call, d.call.Client()
	// Noted first, so that a sync that fails halfway is mended by the next apply.
	call.SetNote(syncedNote, moidOf(d.source))
	call.SetNote(residueNote, "")
	// What the merge overwrites is put back from this reading, and the answer to a write can lag.
	if err := call.Reload(ctx); err != nil {
		return err
	}
	err := d.attach(ctx, api, d.source, call.Object, d.asked)
	if err == nil && len(d.deferred) > 0 {
		err = update(ctx, api, call.Object, d.deferred)
	}
	if err != nil {
		_ = call.Reload(ctx) // at worst, state lags until the next refresh
		return err
	}
	var residue []string
	repeat(ctx, shortLag, func() bool {
		if err = call.Reload(ctx); err == nil {
			residue, err = d.drift(ctx, api, d.read, call.Object)
		}
		return err == nil && len(residue) > 0
	})
	call.Show(templateDrift, []string{})
	if call.SetNote(residueNote, strings.Join(residue, "\n")); len(residue) > 0 {
		call.Warn(call.Describe()+" still differs from its template after a sync", strings.Join(residue, "\n"))
	}
	return err
}

// read gives the template as it was merged, so that a later edit of it is not taken for what a sync cannot mend.
func (d *derivation) read(ctx context.Context, class, moid string) (client.Document, error) {
	if moid == moidOf(d.source) {
		return d.source, nil
	}
	return d.call.Client().Get(ctx, class, moid)
}
