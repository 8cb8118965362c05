package simulator

import "testing"

const derivedEditID = "gershwin_cannot_edit_derived_sp"

func TestDerivedProfiles(t *testing.T) {
	h := switched(t, Switches{TrackSyncStatus: true})
	thermal := h.create("thermal/Policies", `{}`)
	template := h.create("server/ProfileTemplates", `{"TargetPlatform":"FIAttached","PolicyBucket":[%s]}`, thermal)
	h.post("server/Profiles", `{"SrcTemplate":%s}`, template).has(`{"PolicyBucket":[],"TargetPlatform":"Standalone"}`)

	profile := h.derive(template, `{"ObjectType":"server.Profile","Name":"p"}`)
	h.read(profile).has(`{"SrcTemplate":%s,"PolicyBucket":[%s],"TemplateSyncStatus":"OK"}`, template, thermal)
	h.read(template).has(`{"Usage":2,"ConfigContext":{"ControlAction":"ConfigChange"}}`)
	h.update(profile, `{"PolicyBucket":[%s],"TargetPlatform":"FIAttached","Description":"mine"}`, thermal).ok()
	h.update(profile, `{"PolicyBucket":[]}`).refused(403, derivedEditID)
	h.post("server/Profiles", `{"Name":"p","TargetPlatform":"Standalone"}`).refused(403, derivedEditID)
	h.update(thermal, `{"Profiles":[%s]}`, template).refused(403, derivedEditID)

	h.update(template, `{"PolicyBucket":[]}`).ok()
	h.update(template, `{"TemplateActions":[{"Type":"Sync"}]}`).refused(400, "simulator_template_actions_not_supported")
	h.update(profile, `{"Action":"Sync","TemplateActions":[{"Type":"Sync"}]}`).has(`{"PolicyBucket":[%s],"TemplateSyncStatus":"OutOfSync"}`, thermal)
	h.merge("Replace", template, profile).has(`{"Responses":[{"Body":{"PolicyBucket":[],"TemplateSyncStatus":"OK"}}]}`)

	other := h.create("server/ProfileTemplates", `{}`)
	h.update(profile, `{"SrcTemplate":%s}`, other).refused(403, "gershwin_derived_sp_invalid_src")
	h.update(profile, `{"SrcTemplate":null}`).has(`{"TargetPlatform":"FIAttached"}`)
	h.update(profile, `{"SrcTemplate":%s}`, other).ok()
}

func TestDomainTemplateMakesBothSwitchProfiles(t *testing.T) {
	h := start(t, Options{})
	template, ports := h.create("fabric/SwitchClusterProfileTemplates", `{}`), h.create("fabric/PortPolicies", `{}`)
	for _, side := range []string{"A", "B"} {
		h.create("fabric/SwitchProfileTemplates", `{"Name":%q,"SwitchId":%[1]q,"SwitchClusterProfileTemplate":%s,"PolicyBucket":[%s]}`, side, template, ports)
	}
	element := Ref("network.Element", moidOf(h.All("network.Element")[1]))
	cluster := h.derive(template, `{"ObjectType":"fabric.SwitchClusterProfile","Name":"d",
		"ClusterAssignments":[{"SourceSwitchProfileOrTemplateName":"B","NetworkElement":%s}]}`, element)
	h.get(h.at(cluster), "$expand", "SwitchProfiles").has(`{"SrcTemplate":%s,"SwitchProfiles":[
		{"Name":"d-A","PolicyBucket":[%s],"AssignedSwitch":null},{"Name":"d-B","SrcTemplate":%s,"AssignedSwitch":%s}]}`,
		template, ports, h.named("fabric.SwitchProfileTemplate", "B"), element)
}

func TestVNICTemplates(t *testing.T) {
	h := start(t, Options{})
	template := h.create("vnic/VnicTemplates", `{"EnableOverride":true,"FailoverEnabled":true,"SwitchId":"A","PinGroupName":"theirs"}`)
	h.post("vnic/EthIfs", `{"SrcTemplate":%s}`, template).has(`{"FailoverEnabled":false,"TemplateSyncStatus":"OutOfSync"}`)
	vnic := h.create("vnic/EthIfs", `{"Name":"eth0","PinGroupName":"mine","SrcTemplate":%s,
		"TemplateActions":[{"Type":"Attach","Params":[{"Name":"OverriddenList","Value":"PinGroupName"}]}]}`, template)
	h.read(vnic).has(`{"FailoverEnabled":true,"PinGroupName":"mine","Placement":{"SwitchId":"A"},"Cdn":{"Value":"eth0"},"TemplateActions":[],"TemplateSyncStatus":"OK"}`)
	h.update(vnic, `{"FailoverEnabled":false}`).refused(403, derivedEditID)
	h.update(vnic, `{"Cdn":{"Source":"vnic","Value":""}}`).ok()
	h.update(vnic, `{"Placement":{"SwitchId":"B"}}`).has(`{"OverriddenList":["PinGroupName","Placement.SwitchId"]}`)

	h.update(template, `{"FailoverEnabled":false,"TemplateActions":[{"Type":"Sync"}]}`).ok()
	h.read(vnic).has(`{"FailoverEnabled":false,"PinGroupName":"mine","Placement":{"SwitchId":"B"}}`)
	h.update(vnic, `{"TemplateActions":[{"Type":"Detach"}]}`).has(`{"SrcTemplate":null}`)
}
