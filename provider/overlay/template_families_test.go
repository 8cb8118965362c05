package overlay_test

import (
	"fmt"
	"testing"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/tftest"
)

func TestChassisTemplate(t *testing.T) {
	p := switched(t)
	config := func(lines ...string) string {
		return policies + resource("chassis_profile_template", "gold", lines...) + resource("chassis_profile", "one",
			refer("src_template", "chassis_profile_template.gold"), hardware("assigned_chassis", "equipment.Chassis", "FOX26010001"))
	}
	quiet(t, p.Write(config(withFans)).Settle())
	equal(t, "the policies", "fans", p.names(p.named("chassis.Profile", "one")["PolicyBucket"]))
	p.Write(config()).Settle()
	equal(t, "the policies", "", p.names(p.named("chassis.Profile", "one")["PolicyBucket"]))
	p.destroys("chassis.Profile", "chassis.ProfileTemplate")
}

func domainTemplate(linesOfA ...string) string {
	parent := refer("switch_cluster_profile_template", "fabric_switch_cluster_profile_template.gold")
	return policies + resource("fabric_switch_cluster_profile_template", "gold") +
		resource("fabric_switch_profile_template", "left", append(linesOfA, parent, `switch_id = "A"`)...) +
		resource("fabric_switch_profile_template", "right", parent, `switch_id = "B"`, withTime)
}

func derivedDomain(lines ...string) string {
	return resource("fabric_switch_cluster_profile", "pod", append(lines,
		"depends_on = [intersight_fabric_switch_profile_template.left, intersight_fabric_switch_profile_template.right]")...)
}

func onInterconnect(n int) string {
	return hardware("assigned_switch", "network.Element", fmt.Sprintf("FDO2601%04d", n))
}

var fromDomainTemplate = refer("src_template", "fabric_switch_cluster_profile_template.gold")

// hasSwitches checks each switch profile's name, template and policies.
func (p project) hasSwitches(want ...string) {
	p.t.Helper()
	got := map[string]bool{}
	for _, child := range p.Sim.All("fabric.SwitchProfile") {
		got[fmt.Sprintf("%s <%s> %s", child["Name"], p.names(child["SrcTemplate"]), p.names(child["PolicyBucket"]))] = true
	}
	equal(p.t, "switch profiles", map[string]bool{want[0]: true, want[1]: true}, got)
}

func TestClusterTemplateDerivesItsSwitchProfiles(t *testing.T) {
	bothWays(t, func(t *testing.T, p project) {
		quiet(t, p.Write(domainTemplate()+derivedDomain(fromDomainTemplate)).Must("apply"))
		p.hasSwitches("pod-A <left> ", "pod-B <right> time")

		p.Write(domainTemplate(withTime) + derivedDomain(fromDomainTemplate)).Must("apply")
		p.hasSwitches("pod-A <left> time", "pod-B <right> time")

		p.Sim.Edit(moid(p.named("fabric.SwitchProfile", "pod-A")), simulator.Object{"PolicyBucket": []any{}})
		p.Sim.Remove(moid(p.named("fabric.SwitchProfile", "pod-B")))
		tftest.Says(t, p.Settle(), "pod-A: policy_bucket lacks", "no switch profile is derived from")
		p.hasSwitches("pod-A <left> time", "pod-B <right> time")

		quiet(t, p.Write(domainTemplate(withTime)+derivedDomain()).Must("apply"))
		p.hasSwitches("pod-A <> time", "pod-B <> time")
		p.destroys("fabric.SwitchProfile", "fabric.SwitchProfileTemplate")
	})
}

func TestDeclaredSwitchProfilesTakeOverTheDerivedOnes(t *testing.T) {
	p := plain(t)
	child := func(name, template string, n int) string {
		return resource("fabric_switch_profile", name, refer("switch_cluster_profile", "fabric_switch_cluster_profile.pod"),
			refer("src_template", "fabric_switch_profile_template."+template), onInterconnect(n), deploy)
	}
	quiet(t, p.Write(domainTemplate(withTime)+derivedDomain(fromDomainTemplate)+child("one", "left", 1)+child("two", "right", 2)).Settle())
	p.hasSwitches("one <left> time", "two <right> time")
	equal(t, "the state", "Associated", configState(p.named("fabric.SwitchProfile", "two")))
	p.destroys("fabric.SwitchProfile", "fabric.SwitchClusterProfile")
}

func vnicTemplate(lines ...string) string {
	return resource("macpool_pool", "red") + resource("macpool_pool", "blue") + resource("macpool_pool", "own") +
		resource("vnic_lan_connectivity_policy", "lan", fiAttached) + resource("vnic_vnic_template", "gold", lines...)
}

func vnic(name string, lines ...string) string {
	return resource("vnic_eth_if", name, append(lines, refer("lan_connectivity_policy", "vnic_lan_connectivity_policy.lan"))...)
}

func macs(pool string) string { return refer("mac_pool", "macpool_pool."+pool) }

var fromVNICTemplate = refer("src_template", "vnic_vnic_template.gold")

func (p project) hasVNIC(name, want string) {
	p.t.Helper()
	found := p.named("vnic.EthIf", name)
	placement, _ := found["Placement"].(simulator.Object)
	equal(p.t, "the pool, side and failover of "+name, want, fmt.Sprint(p.names(found["MacPool"]), " ", placement["SwitchId"], " ", found["FailoverEnabled"]))
}

func TestVNICTemplateWithOverrides(t *testing.T) {
	bothWays(t, func(t *testing.T, p project) {
		const overridable, slot = "enable_override = true\nfailover_enabled = true", `placement { id = "MLOM" }`
		follower := vnic("follower", fromVNICTemplate, slot)
		rebel := vnic("rebel", fromVNICTemplate, macs("own"), `placement { switch_id = "A" }`)
		quiet(t, p.Write(vnicTemplate(overridable, macs("red"), `switch_id = "A"`)+follower+rebel).Must("apply"))
		p.hasVNIC("follower", "red A true")
		p.hasVNIC("rebel", "own A true")

		changed := vnicTemplate(overridable, macs("blue"), `switch_id = "B"`)
		tftest.Says(t, p.Write(changed+follower+rebel).Settle(), "syncs 2 interfaces")
		p.hasVNIC("follower", "blue B true")
		p.hasVNIC("rebel", "own A true")

		// One leaves the template with its values, and the other gives up its overrides.
		quiet(t, p.Write(changed+vnic("follower", slot)+vnic("rebel", fromVNICTemplate, slot)).Settle())
		equal(t, "the template", "", p.names(p.named("vnic.EthIf", "follower")["SrcTemplate"]))
		p.hasVNIC("follower", "blue B true")
		p.hasVNIC("rebel", "blue B true")
	})
}

func TestVNICMayNotOverrideUnlessEnabled(t *testing.T) {
	p := plain(t)
	p.Write(vnicTemplate(macs("red"), `switch_id = "A"`)+vnic("rebel", fromVNICTemplate, macs("own"), `placement { switch_id = "B" }`)).
		Fails("apply", "mac_pool belongs to the template", "placement.switch_id belongs to the template")
}

func TestVNICAttachedThroughAdditionalProperties(t *testing.T) {
	p := plain(t)
	p.Write(vnicTemplate(macs("red"), `switch_id = "A"`, "failover_enabled = true") + vnic("eth0", `template_actions { type = "Attach" }`,
		`additional_properties = jsonencode({ SrcTemplate = { Moid = intersight_vnic_vnic_template.gold.moid, ObjectType = "vnic.VnicTemplate" } })`)).Settle()
	p.hasVNIC("eth0", "red A true")
}

func TestVHBATemplateWithOverrides(t *testing.T) {
	p := switched(t)
	config := func(qos string) string {
		return resource("vnic_fc_qos_policy", "slow") + resource("vnic_fc_qos_policy", "fast") + resource("vnic_san_connectivity_policy", "san") +
			resource("vnic_vhba_template", "gold", "enable_override = true", `pin_group_name = "shared"`, refer("fc_qos_policy", "vnic_fc_qos_policy."+qos)) +
			resource("vnic_fc_if", "fc0", refer("src_template", "vnic_vhba_template.gold"), `pin_group_name = "own"`, `overridden_list = ["PinGroupName"]`,
				refer("san_connectivity_policy", "vnic_san_connectivity_policy.san"))
	}
	for _, qos := range []string{"slow", "fast"} {
		p.Write(config(qos)).Settle()
		vhba := p.named("vnic.FcIf", "fc0")
		equal(t, "the policy and the pin group", qos+" own", fmt.Sprint(p.names(vhba["FcQosPolicy"]), " ", vhba["PinGroupName"]))
	}
}
