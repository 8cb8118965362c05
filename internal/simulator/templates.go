package simulator

import (
	"maps"
	"slices"
	"strings"
)

// instanceClasses maps each template class to the class that is derived from it.
var instanceClasses = map[string]string{
	"server.ProfileTemplate":              serverProfile,
	"chassis.ProfileTemplate":             "chassis.Profile",
	"fabric.SwitchClusterProfileTemplate": clusterProfile,
	"fabric.SwitchProfileTemplate":        "fabric.SwitchProfile",
	"vnic.VnicTemplate":                   "vnic.EthIf",
	"vnic.VhbaTemplate":                   "vnic.FcIf",
}

// switchID is where a vNIC or vHBA keeps its template's SwitchId.
const switchID = "Placement.SwitchId"

// overridable is what a vNIC or vHBA may set for itself, if its template enables overrides.
var overridable = []string{
	"MacPool", "WwpnPool", switchID, "PinGroupName", "EthAdapterPolicy", "IscsiBootPolicy",
	"FcAdapterPolicy", "FcNetworkPolicy", "FcZonePolicies",
}

func isTemplate(c *class) bool { return instanceClasses[c.Name] != "" }

// isInterface reports whether the class is a vNIC or vHBA, or a template of one.
func isInterface(c *class) bool {
	return strings.HasPrefix(c.Name, "vnic.") && c.has("TemplateActions")
}

// template returns the template that a reference points to, if it is one for that class.
func (a *account) template(c *class, ref any) *object {
	if t := a.follow(ref); t != nil && instanceClasses[t.class.Name] == c.Name {
		return t
	}
	return nil
}

// owned returns the values that a template dictates to its instances.
func (a *account) owned(template *object, instance *class) Object {
	values := a.copyable(template, instance)
	delete(values, "Description")
	delete(values, "Tags")
	return values
}

// applyTemplate enforces what attaching to a template means. For a profile, attaching copies nothing.
func (a *account) applyTemplate(w *write) error {
	if len(w.commands.template) > 0 && w.class.Name == "server.ProfileTemplate" {
		return invalid("simulator_template_actions_not_supported", "TemplateActions is not supported on a server profile template.")
	}
	if isInterface(w.class) && w.commands.template["Detach"] != nil && !isTemplate(w.class) {
		w.changes["SrcTemplate"] = nil
	}
	template := a.template(w.class, w.get("SrcTemplate"))
	attached := a.template(w.class, w.old["SrcTemplate"])
	switch {
	case template == nil || w.byService:
		return nil
	case attached != nil && attached != template:
		return forbidden("gershwin_derived_sp_invalid_src", "The profile is attached to another template. Detach it first.")
	case attached != nil:
		if err := a.checkOwned(w, template); err != nil {
			return err
		}
	}
	if attach := w.commands.template["Attach"]; isInterface(w.class) && (attach != nil || w.commands.template["Sync"] != nil) {
		for _, parameter := range asList(attach["Params"]) {
			if p := asObject(parameter); p["Name"] == "OverriddenList" {
				override(w, splitOutsideParentheses(asText(p["Value"]), ',')...)
			}
		}
		inherit(w, template, a.owned(template, w.class))
	}
	return nil
}

func derivedEdit() error {
	return forbidden("gershwin_cannot_edit_derived_sp", "A value that comes from the template cannot be edited on what is derived from it.")
}

// checkOwned refuses a change to what the template owns, and records an override that it allows.
func (a *account) checkOwned(w *write, template *object) error {
	for _, name := range slices.Sorted(maps.Keys(a.owned(template, w.class))) {
		switch {
		case !altersOwned(w, name) || overrides(w.get, template, name):
		case template.get("EnableOverride") == true && slices.Contains(overridable, name):
			override(w, name)
		default:
			return derivedEdit()
		}
	}
	return nil
}

func altersOwned(w *write, name string) bool {
	differs := func(property, key string) bool {
		return asObject(w.get(property))[key] != asObject(w.old[property])[key]
	}
	switch {
	case name == switchID:
		return differs("Placement", "SwitchId")
	case name == "Cdn" && asObject(w.get(name))["Source"] == "vnic":
		// Its Value is the vNIC's own name.
		return differs(name, "Source")
	}
	return w.alters(name)
}

func overrides(get func(string) any, template *object, name string) bool {
	return template.get("EnableOverride") == true && slices.Contains(asList(get("OverriddenList")), any(name))
}

func override(w *write, names ...string) {
	list := slices.Clone(asList(w.get("OverriddenList")))
	for _, name := range names {
		if !slices.Contains(list, any(name)) {
			list = append(list, name)
		}
	}
	w.changes["OverriddenList"] = list
}

// inherit adds the source's values to the write, but for those that the target overrides.
func inherit(w *write, source *object, values Object) {
	for name, value := range values {
		switch {
		case overrides(w.get, source, name):
		case name == switchID:
			w.changes["Placement"] = overlay(asObject(w.get("Placement")), Object{"SwitchId": value})
		default:
			w.changes[name] = value
		}
	}
}

// syncInstances carries out a Sync on a vNIC or vHBA template. No other edit of a template reaches its instances.
func (a *account) syncInstances(template *object, w *write) {
	if !isInterface(w.class) || w.commands.template["Sync"] == nil {
		return
	}
	for _, instance := range a.pointingAt(template.moid, "SrcTemplate") {
		// An instance that cannot be synced shows as OutOfSync.
		_ = a.merge(template, instance, true, nil)
	}
}

func (a *account) syncStatus(o *object) any {
	template := a.template(o.class, o.get("SrcTemplate"))
	if template == nil || !isInterface(o.class) && !a.TrackSyncStatus {
		return o.get("TemplateSyncStatus")
	}
	w := &write{class: o.class, old: overlay(o.class.blank, o.values), changes: Object{}}
	inherit(w, template, a.owned(template, o.class))
	if nameCDN(w); w.altersBesides() {
		return "OutOfSync"
	}
	return "OK"
}
