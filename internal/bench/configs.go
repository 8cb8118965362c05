package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"terraform-provider-intersight/provider/tables"
)

const (
	biosClass     = "bios.Policy"
	ntpClass      = "ntp.Policy"
	profileClass  = "server.Profile"
	templateClass = "server.ProfileTemplate"
	thermalClass  = "thermal.Policy"
	vlanClass     = "fabric.Vlan"

	ntpServer = "ntp.example.com"
)

var (
	inOrganization = reference("organization", "organization.Organization", "local.organization")
	thermalBucket  = reference("policy_bucket", thermalClass, "intersight_thermal_policy.thermal.moid")
)

// mixedTypes need no more than a name and an organization.
var mixedTypes = strings.Fields(`
	ntp_policy access_policy adapter_config_policy bios_policy boot_precision_policy certificatemanagement_policy
	comm_http_proxy_policy compute_scrub_policy deviceconnector_policy fabric_eth_network_control_policy
	fabric_eth_network_group_policy fabric_eth_network_policy fabric_fc_network_policy fabric_fc_zone_policy
	fabric_flow_control_policy fabric_link_aggregation_policy fabric_link_control_policy fabric_mac_sec_policy
	fabric_multicast_policy fabric_port_policy fabric_switch_control_policy fabric_system_qos_policy fcpool_pool
	firmware_policy hyperflex_auto_support_policy hyperflex_cluster_network_policy hyperflex_cluster_storage_policy
	hyperflex_ext_fc_storage_policy hyperflex_ext_iscsi_storage_policy hyperflex_node_config_policy
	hyperflex_proxy_setting_policy hyperflex_software_version_policy hyperflex_sys_config_policy
	hyperflex_ucsm_config_policy hyperflex_vcenter_config_policy iam_end_point_user_policy iam_ldap_policy
	ipmioverlan_policy ippool_pool iqnpool_pool kubernetes_network_policy kubernetes_sys_config_policy
	kubernetes_version_policy kvm_policy macpool_pool memory_persistent_memory_policy memory_policy
	networkconfig_policy power_policy sdcard_policy smtp_policy snmp_policy sol_policy ssh_policy
	storage_storage_policy syslog_policy thermal_policy uuidpool_pool vmedia_policy vnic_eth_adapter_policy
	vnic_eth_network_policy vnic_eth_qos_policy vnic_fc_adapter_policy vnic_fc_network_policy vnic_fc_qos_policy
	vnic_iscsi_adapter_policy vnic_iscsi_boot_policy vnic_iscsi_static_target_policy vnic_lan_connectivity_policy
	vnic_san_connectivity_policy`)

// reference returns a block whose Moid is an expression.
func reference(block, class, moid string) string {
	return fmt.Sprintf("  %s {\n    object_type = %q\n    moid = %s\n  }\n", block, class, moid)
}

// one returns the resource intersight_<typeName>.<name>.
func one(typeName, name, body string) string {
	return fmt.Sprintf("resource \"intersight_%s\" %q {\n  name = %[2]q\n%s%s}\n", typeName, name, inOrganization, body)
}

// many returns the resources intersight_<typeName>.all, named prefix-0, prefix-1...
func many(typeName, prefix string, count int, body string) string {
	return fmt.Sprintf("resource \"intersight_%s\" \"all\" {\n  count = %d\n  name = \"%s-${count.index}\"\n%s}\n", typeName, count, prefix, body)
}

func ntpPolicies(count int) string {
	return many("ntp_policy", "ntp", count, fmt.Sprintf("  enabled = true\n  ntp_servers = [%q]\n", ntpServer)+inOrganization)
}

// vlans adds the VLANs' policies to the account, so that the VLANs are all that Terraform manages.
func vlans(p *project, count int) string {
	seeded := func(block, class string) string {
		return reference(block, class, strconv.Quote(p.seed(class, "policy", 1, nil)[0]))
	}
	return many("fabric_vlan", "vlan", count, "  vlan_id = count.index + 2\n"+
		seeded("eth_network_policy", "fabric.EthNetworkPolicy")+seeded("multicast_policy", "fabric.MulticastPolicy"))
}

// mixedPolicies has a block for each resource, since validate does not expand a count.
func mixedPolicies(count int) string {
	var config strings.Builder
	for i := range count {
		fmt.Fprintf(&config, "resource \"intersight_%s\" \"p%d\" {\n  name = \"policy-%[2]d\"\n%s}\n", mixedTypes[i%len(mixedTypes)], i, inOrganization)
	}
	return config.String()
}

// biosTokens returns a value for every token: one other than its default, where the choices are listed.
func biosTokens() map[*tables.Property]string {
	tokens := map[*tables.Property]string{}
	for _, token := range tables.Find(biosClass).Properties() {
		if token.Default != "platform-default" || token.Is(tables.Hidden|tables.ReadOnly) {
			continue
		}
		tokens[token] = token.Default
		if token.Limits != nil && len(token.Limits.Enum) > 0 {
			tokens[token] = token.Limits.Enum[len(token.Limits.Enum)-1]
		}
	}
	return tokens
}

func biosPolicies(count int) string {
	var lines []string
	for token, value := range biosTokens() {
		lines = append(lines, fmt.Sprintf("  %s = %q\n", token.Attribute, value))
	}
	slices.Sort(lines)
	return many("bios_policy", "bios", count, strings.Join(lines, "")+inOrganization)
}

func thermalPolicy(mode, body string) string {
	return one("thermal_policy", "thermal", fmt.Sprintf("  fan_control_mode = %q\n", mode)+body)
}

func template(name, body string) string { return one("server_profile_template", name, body) }
