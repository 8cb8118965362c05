package overlay

import (
	"context"
	"slices"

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
	// overridable are those that an instance may set for itself, if its template enables overrides.
	overridable []string
	// late are set on a new instance only once it has the template's platform.
	late []string
	// copyOf is set on the copies that the server makes of an instance for each profile.
	copyOf string
}

const (
	clusterTemplate = "fabric.SwitchClusterProfileTemplate"
	switchTemplate  = "fabric.SwitchProfileTemplate"
	policyBucket    = "PolicyBucket"
)

var families = []*family{
	{
		template: "server.ProfileTemplate", instance: "server.Profile",
		owned: []string{policyBucket, "TargetPlatform", "UuidAddressType", "UuidPool"},
		late: []string{
			"AssignedServer", "ServerAssignmentMode", "ServerPool", "ServerPreAssignBySerial", "ServerPreAssignBySlot", "StaticUuidAddress",
		},
	},
	{template: "chassis.ProfileTemplate", instance: "chassis.Profile", owned: []string{policyBucket, "TargetPlatform"}, late: []string{"AssignedChassis"}},
	{template: switchTemplate, instance: switchProfile, owned: []string{policyBucket}, late: []string{"AssignedSwitch"}},
	{template: clusterTemplate, instance: clusterProfile, late: []string{"ClusterAssignments", "AssignedEntity"}},
	{
		template: "vnic.VnicTemplate", instance: "vnic.EthIf", copyOf: "LcpVnic",
		owned: []string{
			"Cdn", "FailoverEnabled", "PinGroupName", "SriovSettings", "UsnicSettings", "VmqSettings", "NetFlowMonitorSessions",
			"EthAdapterPolicy", "EthNetworkPolicy", "EthQosPolicy", "FabricEthNetworkControlPolicy", "FabricEthNetworkGroupPolicy",
			"IscsiBootPolicy", "MacPool",
		},
		overridable: []string{"MacPool", "PinGroupName", "EthAdapterPolicy", "IscsiBootPolicy"},
	},
	{
		template: "vnic.VhbaTemplate", instance: "vnic.FcIf", copyOf: "ScpVhba",
		owned: []string{
			"PersistentBindings", "PinGroupName", "Type", "FcAdapterPolicy", "FcNetworkPolicy", "FcQosPolicy", "FcZonePolicies", "WwpnPool",
		},
		overridable: []string{"WwpnPool", "PinGroupName", "FcAdapterPolicy", "FcNetworkPolicy", "FcZonePolicies"},
	},
}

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

// isInterface reports whether the instances are vNICs or vHBAs.
func (f *family) isInterface() bool { return f.copyOf != "" }

func (f *family) property(name string) *tables.Property {
	return tables.Find(f.instance).Property(name)
}

func linkOf(instance client.Document) string { return moidOf(instance["SrcTemplate"]) }

func (f *family) isDerived(instance client.Document) bool {
	return classOf(instance["SrcTemplate"]) == f.template
}

// instances returns what is attached to a template.
func (f *family) instances(ctx context.Context, api *client.Client, template string) ([]client.Document, error) {
	found, err := api.List(ctx, f.instance, client.Query{Filter: client.Eq("SrcTemplate.Moid", template)})
	return those(found, func(instance client.Document) bool { return moidOf(instance[f.copyOf]) == "" }), err
}

// overridesOf returns what an instance sets for itself: properties, or the classes of policies.
func overridesOf(instance client.Document) []string { return texts(instance["OverriddenList"]) }
