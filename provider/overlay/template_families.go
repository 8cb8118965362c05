package overlay

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

// A family is a kind of template with the instances that derive from it. Through
// the API, setting SrcTemplate copies nothing and editing a template reaches no
// instance: the web UI sends the merges itself, and so do we.
type family struct {
	template, instance string
	// owned are the properties that the template decides.
	owned []string
	// late are set on a new instance only once it has the template's platform.
	late []string
	// copyOf is set on the copies that the server makes of an instance for each profile.
	copyOf string
}

var families = []*family{
	{
		template: "server.ProfileTemplate", instance: "server.Profile",
		owned: []string{"PolicyBucket", "TargetPlatform", "UuidAddressType", "UuidPool"},
		late:  []string{"AssignedServer", "ServerAssignmentMode", "ServerPool", "ServerPreAssignBySerial", "ServerPreAssignBySlot"},
	},
	{
		template: "chassis.ProfileTemplate", instance: "chassis.Profile",
		owned: []string{"PolicyBucket", "TargetPlatform"}, late: []string{"AssignedChassis"},
	},
	{
		template: "fabric.SwitchProfileTemplate", instance: switchProfile,
		owned: []string{"PolicyBucket"}, late: []string{"AssignedSwitch"},
	},
	{template: clusterTemplate, instance: clusterProfile, late: []string{"ClusterAssignments", "AssignedEntity"}},
	{
		template: "vnic.VnicTemplate", instance: "vnic.EthIf", copyOf: "LcpVnic",
		owned: []string{
			"Cdn", "FailoverEnabled", "PinGroupName", "SriovSettings", "UsnicSettings", "VmqSettings", "NetFlowMonitorSessions",
			"EthAdapterPolicy", "EthNetworkPolicy", "EthQosPolicy", "FabricEthNetworkControlPolicy", "FabricEthNetworkGroupPolicy",
			"IscsiBootPolicy", "MacPool",
		},
	},
	{
		template: "vnic.VhbaTemplate", instance: "vnic.FcIf", copyOf: "ScpVhba",
		owned: []string{
			"PersistentBindings", "PinGroupName", "Type", "FcAdapterPolicy", "FcNetworkPolicy", "FcQosPolicy", "FcZonePolicies", "WwpnPool",
		},
	},
}

const clusterTemplate = "fabric.SwitchClusterProfileTemplate"

func familyWhere(test func(*family) bool) *family {
	if i := slices.IndexFunc(families, test); i >= 0 {
		return families[i]
	}
	return nil
}

func familyOfTemplate(class string) *family {
	return familyWhere(func(f *family) bool { return f.template == class })
}

func familyOfInstance(class string) *family {
	return familyWhere(func(f *family) bool { return f.instance == class })
}

// templateTargets lets src_template be given with no object_type: the API declares it as any profile.
func templateTargets() []engine.PropertyOverlay {
	var overlays []engine.PropertyOverlay
	for _, f := range families {
		overlays = append(overlays, engine.PropertyOverlay{On: []string{f.instance + ".SrcTemplate"}, Target: f.template})
	}
	return overlays
}

// isInterface reports whether the instances are vNICs or vHBAs, which the server attaches on request.
func (f *family) isInterface() bool { return f.copyOf != "" }

func (f *family) property(name string) *tables.Property {
	return tables.Find(f.instance).Property(name)
}

func (f *family) attachedTo(template string) client.Query {
	return client.Query{Filter: client.Eq("SrcTemplate.Moid", template)}
}

// instances returns what is attached to a template.
func (f *family) instances(ctx context.Context, api *client.Client, template string) ([]client.Document, error) {
	found, err := api.List(ctx, f.instance, f.attachedTo(template))
	return slices.DeleteFunc(found, func(doc client.Document) bool { return moidOf(doc[f.copyOf]) != "" }), err
}

func overrides(instance client.Document) []string {
	var names []string
	members, _ := instance["OverriddenList"].([]any)
	for _, name := range members {
		names = append(names, text(name))
	}
	return names
}

// differences names what an instance has that is not its template's.
func (f *family) differences(template, instance client.Document) []string {
	var found []string
	overridden := overrides(instance)
	for _, name := range f.owned {
		// An older appliance's template may lack a setting that has a default.
		if !slices.Contains(overridden, name) && (template[name] != nil || !f.property(name).Is(tables.HasDefault)) {
			found = append(found, f.compare(name, template[name], instance[name], overridden)...)
		}
	}
	return found
}

// compare says how a value falls short of the template's. A class among the
// overridden is one whose policies the instance picks for itself.
func (f *family) compare(name string, want, have any, overridden []string) []string {
	p := f.property(name)
	if p.Kind != tables.Reference {
		if name == "Cdn" && object(want)["Source"] != "user" && object(have)["Source"] != "user" || agree(engine.Writable(p, want), engine.Writable(p, have)) {
			return nil
		} else if p.Kind == tables.Object {
			return []string{p.Attribute + " differs from the template's"}
		}
		return []string{fmt.Sprintf("%s is %s, and %s in the template", p.Attribute, literal(have), literal(want))}
	}
	var found []string
	report := func(format string, members, others []client.Document) {
		for _, member := range members {
			if !slices.Contains(overridden, classOf(member)) && !slices.ContainsFunc(others, func(other client.Document) bool { return moidOf(other) == moidOf(member) }) {
				found = append(found, fmt.Sprintf(format, p.Attribute, classOf(member), moidOf(member)))
			}
		}
	}
	report("%s lacks the template's %s %s", objects(want), objects(have))
	report("%s has %s %s, which the template lacks", objects(have), objects(want))
	slices.Sort(found)
	return found
}

// agree compares the keys that have holds, since the server leaves out empty ones and users leave out more.
func agree(want, have any) bool {
	if doc := object(have); doc != nil {
		for key, value := range doc {
			if key != "ClassId" && key != "ObjectType" && !agree(object(want)[key], value) {
				return false
			}
		}
		return true
	}
	if wanted, had := objects(want), objects(have); len(wanted)+len(had) > 0 && object(want) == nil {
		return slices.EqualFunc(wanted, had, func(a, b client.Document) bool { return agree(a, b) })
	}
	return object(want) != nil || literal(want) == literal(have) || isNothing(want) && isNothing(have)
}

func isNothing(value any) bool {
	return slices.Contains([]string{"null", `""`, "[]", "false", "0"}, literal(value))
}

func literal(value any) string {
	encoded, _ := json.Marshal(value) // decoded JSON always encodes
	return string(encoded)
}

func inShort(names []string) string {
	const shown = 5
	if len(names) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
	}
	return strings.Join(names, ", ")
}
