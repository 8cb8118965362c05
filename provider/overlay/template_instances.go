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
	CustomizeDiff: planInstance,
	AfterRead:     showDrift,
	Write: func(ctx context.Context, call *engine.Call, next engine.Step) error {
		return (&derivation{family: familyOfInstance(call.Class.Name), call: call}).write(ctx, next)
	},
}

func inheritedFromTemplate(call *engine.Call) []string {
	// Once the link is cut, the instance keeps what it has until its next plan.
	if len(objects(call.Config["src_template"])) == 0 && engine.Known(call.Config["src_template"]) && priorTemplate(call) == "" {
		return nil
	}
	return familyOfInstance(call.Class.Name).owned
}

// A derivation is one write to an instance.
type derivation struct {
	*family
	call     *engine.Call
	template client.Document
	// stale is set if the write asks for a value that the template has and the instance lacks.
	stale bool
}

func (d *derivation) write(ctx context.Context, next engine.Step) error {
	call, api := d.call, d.call.Client()
	actions := objects(take(call.Body, "TemplateActions"))
	asked := call.Body["Action"] == "Sync" || slices.ContainsFunc(actions, isSync)
	if call.Body["Action"] == "Sync" {
		delete(call.Body, "Action")
	}
	linked := moidOf(call.Object["SrcTemplate"])
	wanted := linked
	link, relinks := call.Body["SrcTemplate"]
	if relinks {
		wanted = moidOf(link)
	}
	// A link that additional_properties make belongs to a configuration that merges for itself.
	attaches := relinks && wanted != "" && call.Configured("src_template") && classOf(link) == d.family.template

	if attaches || wanted != "" && !relinks && classOf(call.Object["SrcTemplate"]) == d.family.template {
		var err error
		if d.template, err = api.Get(ctx, d.family.template, wanted); client.IsNotFound(err) {
			return fmt.Errorf("src_template: %q matches no %s: %w", wanted, d.family.template, err)
		} else if err != nil {
			return fmt.Errorf("src_template: %w", err)
		}
		if err := d.leaveOwned(actions, attaches); err != nil {
			return err
		}
	}
	// The server refuses to go from one template straight to another.
	if linked != "" && wanted != linked {
		if err := d.detach(ctx); err != nil {
			return err
		}
	}
	late := client.Document{}
	if attaches {
		d.deferLink(late, actions, wanted != linked)
	}
	if err := next(ctx); err != nil {
		return err
	}
	if d.template != nil && (attaches || asked || d.stale || call.Changes(templateDrift) && !call.Creating()) {
		return d.bringInStep(ctx, late)
	} else if relinks || call.Creating() {
		call.Show(templateDrift, []string{})
	}
	return nil
}

func isSync(entry client.Document) bool { return entry["Type"] == nil || entry["Type"] == "Sync" }

func (d *derivation) detach(ctx context.Context) error {
	call := d.call
	detached, err := update(ctx, call.Client(), call.Object, detachment())
	if err != nil {
		return fmt.Errorf("detaching it from its template: %w", err)
	}
	call.Object = detached
	call.SetNote(syncedNote, "")
	call.SetNote(residueNote, "")
	if call.Body["SrcTemplate"] == nil {
		delete(call.Body, "SrcTemplate")
		if d.instance == clusterProfile {
			return detachSwitches(ctx, call.Client(), moidOf(detached))
		}
	}
	return nil
}

// deferLink arranges how the link is made: with an Attach for an interface, and after the merge for a profile.
func (d *derivation) deferLink(late client.Document, actions []client.Document, isNew bool) {
	body := d.call.Body
	switch {
	case !isNew:
		delete(body, "SrcTemplate")
	case d.isInterface():
		attach := client.Document{"ClassId": "motemplate.ActionEntry", "ObjectType": "motemplate.ActionEntry", "Type": "Attach"}
		if names := overrides(body); len(names) > 0 {
			attach["Params"] = []any{client.Document{
				"ClassId": "motemplate.ActionParam", "ObjectType": "motemplate.ActionParam", "Name": "OverriddenList", "Value": strings.Join(names, ","),
			}}
		}
		if i := slices.IndexFunc(actions, func(entry client.Document) bool {
			return entry["Type"] == "Attach" && len(objects(entry["Params"])) > 0
		}); i >= 0 {
			attach = actions[i]
		}
		body["TemplateActions"] = []any{attach}
	default:
		delete(body, "SrcTemplate")
		for _, name := range d.late {
			if _, sent := body[name]; sent && d.call.Object == nil {
				late[name] = take(body, name)
			}
		}
		// The platform of a switch or a cluster cannot be changed later.
		if p := d.property("TargetPlatform"); d.call.Object == nil && p.Is(tables.CreateOnly) && body[p.Name] == nil && d.template[p.Name] != nil && d.template[p.Name] != p.Default {
			body[p.Name] = d.template[p.Name]
		}
	}
}

// leaveOwned takes the template's values out of the write, and refuses those that contradict it.
func (d *derivation) leaveOwned(actions []client.Document, attaches bool) error {
	call := d.call
	overridden := d.overridden(actions)
	var failures []error
	for _, name := range d.owned {
		value, sent := call.Body[name]
		p := d.property(name)
		if !sent && attaches && call.Configured(p.Attribute) {
			value = call.Document(call.Planned)[name]
		}
		differences := d.compare(name, d.template[name], value, overridden)
		switch {
		case slices.Contains(overridden, name):
		case value == nil || literal(value) == "[]" || value == "":
			delete(call.Body, name)
		case len(differences) == 0:
			d.stale = d.stale || len(d.compare(name, d.template[name], call.Object[name], overridden)) > 0
			if name != "PolicyBucket" || len(overridden) == 0 {
				delete(call.Body, name)
			}
		case d.isInterface() && d.template["EnableOverride"] == true && slices.Contains(overridable, name):
			overridden = append(overridden, name)
			names := make([]any, len(overridden))
			for i, name := range overridden {
				names[i] = name
			}
			call.Body["OverriddenList"] = names
		default:
			failures = append(failures, fmt.Errorf("%s belongs to the template %q and contradicts it: %s. Remove it here, change the template, or remove src_template",
				p.Attribute, d.template["Name"], strings.Join(differences, "; ")))
		}
	}
	return errors.Join(failures...)
}

// overridable are the properties that an interface may set for itself, if its template allows overrides.
var overridable = []string{
	"MacPool", "WwpnPool", "PinGroupName", "EthAdapterPolicy", "IscsiBootPolicy", "FcAdapterPolicy", "FcNetworkPolicy", "FcZonePolicies",
}

func (d *derivation) overridden(actions []client.Document) []string {
	names := overrides(d.call.Object)
	if _, sent := d.call.Body["OverriddenList"]; sent {
		names = overrides(d.call.Body)
	}
	for _, entry := range actions {
		for _, param := range objects(entry["Params"]) {
			if param["Name"] == "OverriddenList" {
				names = append(names, strings.Split(strings.ReplaceAll(text(param["Value"]), " ", ""), ",")...)
			}
		}
	}
	return names
}

func (d *derivation) bringInStep(ctx context.Context, late client.Document) error {
	call, api := d.call, d.call.Client()
	// Noted first, so that a sync that fails halfway is mended by the next apply.
	call.SetNote(syncedNote, moidOf(d.template))
	call.SetNote(residueNote, "")
	var err error
	if !d.isInterface() || len(d.differences(d.template, call.Object)) > 0 {
		err = d.attach(ctx, api, d.template, call.Object)
	}
	if err == nil && d.instance == clusterProfile {
		err = attachSwitches(ctx, api, d.template, call.Object)
	}
	if err == nil && len(late) > 0 {
		_, err = update(ctx, api, call.Object, late)
	}
	if err := errors.Join(err, call.Reload(ctx)); err != nil {
		return err
	}
	residue, err := d.drift(ctx, func(ctx context.Context, class, moid string) (client.Document, error) {
		if moid == moidOf(d.template) {
			return d.template, nil
		}
		return api.Get(ctx, class, moid)
	}, call.Object)
	call.Show(templateDrift, []string{})
	if call.SetNote(residueNote, strings.Join(residue, "\n")); len(residue) > 0 {
		call.Warn(call.Describe()+" still differs from its template after a sync", strings.Join(residue, "\n"))
	}
	return err
}
