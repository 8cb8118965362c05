package provider_test

import (
	"encoding/json"
	"testing"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/tftest"
)

func TestOnlyWhatIsWrittenIsSent(t *testing.T) {
	p := newProject(t)
	p.Write(resource("ntp_policy", `enabled = false`, `ntp_servers = []`, `description = "old"`, `moid = "0123456789abcdef01234567"`)).Settle()
	isJSON(t, lastWrite(p.Sim), `{"Name": "a", "Enabled": false, "NtpServers": [], "Description": "old"}`)
	p.Write(resource("ntp_policy", `ntp_servers = []`)).Plans(changes{"intersight_ntp_policy.a": "description enabled"})
	p.Settle()
	isJSON(t, lastWrite(p.Sim), `{"Enabled": true, "Description": ""}`)
}

func TestOutsideEditsShowWhereConfiguredOrDefaulted(t *testing.T) {
	p := newProject(t)
	p.Write(resource("ntp_policy", home, `ntp_servers = ["a"]`)).Settle()
	moid := moidOf(p.Sim.Named("ntp.Policy", "a"))
	p.Sim.Edit(moid, object{"Description": "not ours", "Enabled": false, "NtpServers": []any{"b"}})
	p.Plans(changes{"intersight_ntp_policy.a": "enabled ntp_servers"})
	// With no record, this is what upstream plans.
	dropRecords(t, p)
	p.Plans(changes{"intersight_ntp_policy.a": "description enabled ntp_servers"})
	p.Sim.Remove(moid)
	p.Plans(changes{"intersight_ntp_policy.a": "create"})
}

func TestATakenOverObjectKeepsWhatIsNotConfigured(t *testing.T) {
	p := newProject(t)
	moid := seedNamed(p.Sim, "ntp.Policy", "a")
	p.Write(resource("ntp_policy", home, `description = "ours"`)).Settle()
	isJSON(t, p.State()["intersight_ntp_policy.a"]["id"], `"`+moid+`"`)
	p.Sim.Edit(moid, object{"Enabled": false})
	p.NoChanges()
}

func TestIgnoredChangesAreNeitherSentNorForgotten(t *testing.T) {
	p := newProject(t)
	write := func(description, lifecycle string) *tftest.Project {
		return p.Write(resource("vnic_eth_adapter_policy", home, `description = "`+description+`"`, `interrupt_scaling = true`,
			block("rx_queue_settings", `nr_count = 2`, `ring_size = `+map[string]string{"1": "512", "2": "1024"}[description]), lifecycle))
	}
	write("1", "").Settle()
	p.Sim.Edit(moidOf(p.Sim.Named("vnic.EthAdapterPolicy", "a")), object{
		"InterruptScaling": false, "RxQueueSettings": object{"Count": json.Number("8"), "RingSize": json.Number("512")},
	})
	write("2", "lifecycle { ignore_changes = [interrupt_scaling, rx_queue_settings[0].nr_count] }").Settle()
	isJSON(t, lastWrite(p.Sim), `{"Description": "2", "RxQueueSettings":
		{"ClassId": "vnic.EthRxQueueSettings", "ObjectType": "vnic.EthRxQueueSettings", "Count": 8, "RingSize": 1024}}`)
	write("2", "").Plans(changes{"intersight_vnic_eth_adapter_policy.a": "interrupt_scaling rx_queue_settings"})
}

func TestValuesThatTheServerChoosesAreNoChange(t *testing.T) {
	bothWays(t, func(t *testing.T, p *tftest.Project) {
		write := func(roce, native string) *tftest.Project {
			return p.Write(resource("networkconfig_policy", home, `preferred_ipv6dns_server = "2001:DB8:0::0001"`) +
				resource("vnic_eth_adapter_policy", home, block("roce_settings", "enabled = "+roce, "queue_pairs = 64")) +
				resource("fabric_eth_network_group_policy", home, block("vlan_settings", `allowed_vlans = "1141,180,1140"`, "native_vlan = "+native)) +
				resource("vnic_lan_connectivity_policy", home) +
				resource("vnic_eth_if", "lan_connectivity_policy { moid = intersight_vnic_lan_connectivity_policy.a.id }", block("cdn", `nr_source = "vnic"`, `value = ""`)) +
				resource("macpool_pool", home, block("mac_blocks", `from = "00:25:b5:0a:00:00"`, "size = 16")))
		}
		lacks(t, write("false", "5").Settle(), "Warning")
		dropRecords(t, p)
		p.NoChanges()
		write("true", "6").Settle()
		isJSON(t, pick(p.Sim.Named("fabric.EthNetworkGroupPolicy", "a"), "VlanSettings.AllowedVlans"), `"6,180,1140-1141"`)
		roce := p.Sim.Named("vnic.EthAdapterPolicy", "a")["RoceSettings"]
		isJSON(t, []any{pick(roce, "QueuePairs"), pick(roce, "MemoryRegions")}, `[64, 131072]`)
	})
}

func TestADroppedValueGetsAWarning(t *testing.T) {
	t.Parallel()
	p := tftest.New(t, simulator.Options{Switches: simulator.Switches{HideFirmwarePolicy: true}})
	tftest.Says(t, p.Write(withBucket("firmware_policy")).Settle(), "Intersight did not keep", "holds something else for policy_bucket")
}

func TestPoolBlocks(t *testing.T) {
	bothWays(t, func(t *testing.T, p *tftest.Project) {
		write := func(extent string) *tftest.Project {
			return p.Write(resource("ippool_pool", home, block("ip_v4_blocks", `from = "10.0.0.1"`, extent),
				block("ip_v6_blocks", `from = "2001:db8::1"`, `to = "2001:db8::10"`)))
		}
		for _, step := range []struct{ extent, to string }{{"size = 10", "10"}, {"size = 20", "20"}, {`to = "10.0.0.30"`, "30"}, {"size = 40", "40"}} {
			lacks(t, write(step.extent).Settle(), "Warning")
			isJSON(t, pick(p.Sim.Named("ippool.Pool", "a"), "IpV4Blocks.To"), `["10.0.0.`+step.to+`"]`)
		}
		isJSON(t, pick(p.Sim.Named("ippool.Pool", "a"), "IpV6Blocks.Size"), `[16]`)
		dropRecords(t, p)
		p.NoChanges()
	})
}

func TestAnOlderAppliance(t *testing.T) {
	t.Parallel()
	p := tftest.New(t, simulator.Options{Lacks: []string{"bios.Policy.CpuPaLimit", "vnic.PlacementSettings.PciLinkAssignmentMode"}})
	write := func(lines ...string) *tftest.Project {
		return p.Write(resource("bios_policy", append(lines, home)...) + resource("vnic_lan_connectivity_policy", home) +
			resource("vnic_eth_if", "lan_connectivity_policy { moid = intersight_vnic_lan_connectivity_policy.a.id }", `placement { id = "MLOM" }`))
	}
	write().Settle()
	dropRecords(t, p)
	write(`description = "changed"`).Plans(changes{"intersight_bios_policy.a": "description"})
	p.Settle()
	write(`cpu_pa_limit = "enabled"`).Fails("apply", `Error updating bios.Policy "a"`, "CpuPaLimit", "barcelona_request_property_does_not_exist", "trace id")
}

func TestAttributeSyntaxWithFillersAndWrongTypes(t *testing.T) {
	p := newProject(t)
	output := p.Write(resource("ippool_pool", `assigned = 7`, `class_id = "wrong.Class"`,
		`organization = [{ additional_properties = "", class_id = "", moid = "", object_type = "", selector = "Name eq 'default'" }]`,
		`tags = [{ additional_properties = "", key = "k", value = "v", ancestor_definitions = [], definition = [], propagated = false, sys_tag = false, type = "" }]`,
		`ip_v4_blocks = [{ additional_properties = "", class_id = "ippool.IpBlock", object_type = "ippool.IpBlock", from = "10.0.0.1", size = 4, to = "", id_mapping_policy_moid = "", ip_v4_config = [] }]`,
	)).Settle()
	tftest.Says(t, output, "assigned is read-only")
	isJSON(t, lastWrite(p.Sim)["IpV4Blocks"], `[{"ClassId": "ippool.IpV4Block", "ObjectType": "ippool.IpV4Block", "From": "10.0.0.1", "Size": 4}]`)
	dropRecords(t, p)
	p.NoChanges()
}

func TestLimitsAreCheckedAtPlanTime(t *testing.T) {
	p := newProject(t)
	p.Write(resource("fabric_vlan", "vlan_id = 5000", `sharing_type = "Some"`) + named("ntp_policy", "no_good", `description = "\u0007"`))
	p.Fails("validate", "vlan_id must be between 1 and 4093; got 5000", `sharing_type must be one of "None", "Primary"`, "description must match the pattern")
}

func TestEmptyTextIsNoMemberAndNoTarget(t *testing.T) {
	p := newProject(t)
	pool := seedNamed(p.Sim, "ippool.Pool", "p")
	p.Write(resource("ntp_policy", `ntp_servers = ["a", ""]`) + resource("access_policy", `inband_ip_pool { moid = "" }`)).Settle()
	isJSON(t, p.Sim.Named("ntp.Policy", "a")["NtpServers"], `["a"]`)
	p.Sim.Edit(moidOf(p.Sim.Named("access.Policy", "a")), object{"InbandIpPool": simulator.Ref("ippool.Pool", pool)})
	p.NoChanges()
}

func TestARefusedUpdateIsPlannedAgain(t *testing.T) {
	p := newProject(t)
	p.Write(resource("smtp_policy", home, `auth_password = "first"`, `description = "old"`)).Settle()
	p.Write(resource("smtp_policy", home, `auth_password = "second"`, `additional_properties = jsonencode({ Unheard = 1 })`)).Fails("apply", "Unheard")
	p.Write(resource("smtp_policy", home, `auth_password = "second"`)).Plans(changes{"intersight_smtp_policy.a": "auth_password description"})
}

func TestAChangedTimeoutReachesState(t *testing.T) {
	p := newProject(t)
	p.Write(resource("ntp_policy", home, `timeouts { delete = "1s" }`)).Settle()
	p.Write(resource("ntp_policy", home, `timeouts { delete = "3h" }`)).Settle()
	isJSON(t, pick(p.State()["intersight_ntp_policy.a"], "timeouts.delete"), `"3h"`)
	p.Write(resource("kvm_policy", home, `timeouts { create = "30" }`)).Fails("plan", "timeouts.create must be a duration")
}

func TestValuesOfTheWrongTypeFailNoRead(t *testing.T) {
	p := newProject(t)
	p.Write(resource("ntp_policy", home, `ntp_servers = ["a"]`, block("tags", `key = "k"`, `value = "v"`)) + query("ntp_policy", "a", "depends_on = [intersight_ntp_policy.a]")).Settle()
	p.Sim.Edit(moidOf(p.Sim.Named("ntp.Policy", "a")), object{
		"NtpServers": []any{nil, json.Number("1"), object{"a": true}}, "Enabled": "yes", "Description": []any{"x"}, "AuthenticatedNtpServers": []any{nil, "x"}, "VersionContext": "x",
	})
	p.Settle()
}

func TestAWholeResourceAsOutputSettles(t *testing.T) {
	p := newProject(t)
	p.Write(resource("server_profile", home) + resource("ippool_pool", home, block("ip_v4_blocks", `from = "10.0.0.1"`, "size = 4")) + `
		output "all" {
		  value     = [intersight_server_profile.a, intersight_ippool_pool.a]
		  sensitive = true
		}`).Settle()
}
