package simulator

import "testing"

func TestReferenceForms(t *testing.T) {
	h := start(t, Options{})
	pool := moidOf(h.create("macpool/Pools", `{"Name":"macs"}`))
	h.create("macpool/Pools", `{"Name":"other"}`)
	for _, form := range []string{
		`"` + pool + `"`,
		`{"Moid":"` + pool + `","ObjectType":"","Selector":"Name eq 'other'"}`,
		`{"ObjectType":"macpool.Pool","Selector":"Name eq 'macs'"}`,
	} {
		h.post("vnic/EthIfs", `{"MacPool":%s}`, form).has(
			`{"MacPool":{"ClassId":"mo.MoRef","ObjectType":"macpool.Pool","Moid":%q,"link":"%s/api/v1/macpool/Pools/%[1]s"}}`, pool, h.URL).lacks("MacPool.Selector")
	}
	h.post("vnic/EthIfs", `{"MacPool":"gone"}`).refused(400, "simulator_target_not_found")
	h.post("vnic/EthIfs", `{"MacPool":{"Selector":"Name ne ''"}}`).refused(400, "simulator_selector_not_unique")
	h.post("vnic/EthIfs", `{"MacPool":{"Selector":"Name eq 'none'"}}`).refused(400, "simulator_selector_not_unique")

	blade := h.named("compute.Blade", "ucs-1-1")
	h.post("server/Profiles", `{"AssignedServer":%q}`, moidOf(blade)).refused(400, "barcelona_request_cannot_access_property_required")
	h.post("server/Profiles", `{"AssignedServer":%s}`, Ref("compute.RackUnit", moidOf(blade))).refused(400, "simulator_target_not_found")
	h.post("server/Profiles", `{"PolicyBucket":[%s]}`, blade).refused(400, "simulator_wrong_target_type")
}

func TestBucketAndProfilesAreOneLink(t *testing.T) {
	h := start(t, Options{})
	ntp, kvm, bios := h.create("ntp/Policies", `{}`), h.create("kvm/Policies", `{}`), h.create("bios/Policies", `{}`)
	profile := h.create("server/Profiles", `{"PolicyBucket":[%s,%s]}`, ntp, kvm)
	h.read(ntp).has(`{"Profiles":[%s]}`, profile)
	h.update(profile, `{"PolicyBucket":[%s,%s,%s]}`, bios, kvm, ntp).has(`{"PolicyBucket":[%s,%s,%s]}`, ntp, kvm, bios)
	h.update(kvm, `{"Profiles":[]}`).ok()
	h.read(profile).has(`{"PolicyBucket":[%s,%s]}`, ntp, bios)

	h.post(h.at(kvm)+"/Profiles", `[%s]`, profile).ok()
	h.delete(h.at(profile)+"/PolicyBucket/"+moidOf(ntp)).has(`{"PolicyBucket":[%s,%s]}`, bios, kvm)
	h.read(ntp).has(`{"Profiles":[]}`)

	h.post(h.at(profile)+"/PolicyBucket", `[%s]`, kvm).refused(400, "barcelona_request_duplicate_relationship_id")
	h.post("kvm/Policies", `{"Profiles":[%s]}`, profile).refused(400, "simulator_duplicate_policy_type")
	h.post(h.at(profile)+"/PolicyBucket", `[%s]`, h.create("kvm/Policies", `{}`)).refused(400, "simulator_duplicate_policy_type")
}

func TestLinksThatReadsMiss(t *testing.T) {
	h := switched(t, Switches{LaggingMirror: true, HideFirmwarePolicy: true})
	firmware := h.create("firmware/Policies", `{}`)
	template := h.create("server/ProfileTemplates", `{"PolicyBucket":[%s]}`, firmware)
	h.read(template).has(`{"PolicyBucket":[]}`)
	h.read(firmware).has(`{"Profiles":[]}`)
	h.tick()
	h.read(firmware).has(`{"Profiles":[%s]}`, template)
}

func TestChildrenMoveBetweenParents(t *testing.T) {
	h := start(t, Options{})
	first := h.create("fabric/SwitchClusterProfiles", `{}`)
	child := h.create("fabric/SwitchProfiles", `{"SwitchClusterProfile":%s}`, first)
	h.read(first).has(`{"SwitchProfiles":[%s],"SwitchProfilesCount":1}`, child)
	second := h.create("fabric/SwitchClusterProfiles", `{"SwitchProfiles":[%s]}`, child)
	h.read(child).has(`{"SwitchClusterProfile":%s}`, second)
	h.read(first).has(`{"SwitchProfiles":[]}`)
}

func TestDeleteRules(t *testing.T) {
	h := start(t, Options{})
	group, lan := h.create("fabric/EthNetworkGroupPolicies", `{}`), h.create("vnic/LanConnectivityPolicies", `{}`)
	vnic := h.create("vnic/EthIfs", `{"LanConnectivityPolicy":%s,"FabricEthNetworkGroupPolicy":[%s]}`, lan, group)
	uuids := h.create("uuidpool/Pools", `{}`)
	profile := h.create("server/Profiles", `{"PolicyBucket":[%s],"TargetPlatform":"FIAttached","UuidPool":%s}`, lan, uuids)
	h.delete(h.at(group)).refused(400, "gobi_fabric_delete_associated_policy")
	h.delete(h.at(lan)).refused(400, "simulator_object_in_use")
	h.delete(h.at(uuids)).refused(400, "simulator_object_in_use")
	for _, o := range []Object{profile, lan, group, uuids} {
		h.delete(h.at(o)).ok()
	}
	equal(t, 404, h.delete(h.at(vnic)).status)
	equal(t, 0, len(h.All("server.ConfigResult")))

	image := h.named("softwarerepository.OperatingSystemFile", "esxi-8")
	install := h.create("os/Installs", `{"Image":%s}`, image)
	h.delete(h.at(image)).ok()
	h.read(install).has(`{"Image":null}`)

	network := h.create("fabric/EthNetworkPolicies", `{}`)
	h.delete(h.at(h.named(vlanClass, "default"))).refused(400, "simulator_default_vlan")
	h.delete(h.at(network)).ok()
	h.get("fabric/Vlans").lists()
}
