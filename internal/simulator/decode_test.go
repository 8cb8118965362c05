package simulator

import "testing"

const readOnly = "barcelona_request_cannot_modify_read_only_properties"

func TestInvalidBodies(t *testing.T) {
	h := start(t, Options{})
	const malformedJSON, missing = "barcelona_request_malformed_json", "barcelona_request_cannot_access_property_required"
	for _, test := range [][3]string{
		{"ntp/Policies", `{`, malformedJSON},
		{"ntp/Policies", `{} {}`, malformedJSON},
		{"ntp/Policies", `{"Enabled":"yes"}`, malformedJSON},
		{"ntp/Policies", `{"NtpServers":"a"}`, malformedJSON},
		{"ntp/Policies", `{"ObjectType":"bios.Policy"}`, malformedJSON},
		{"ntp/Policies", `{"Moid":"x"}`, "simulator_moid_mismatch"},
		{"ntp/Policies", `{"name":"a"}`, "barcelona_request_property_does_not_exist"},
		{"ntp/Policies", `{"SharedScope":"shared"}`, readOnly},
		{"ntp/Policies", `{"Parent":{"Moid":"x"}}`, "barcelona_request_cannot_modify_read_only_relationships"},
		{"ntp/Policies", `{"Name":""}`, missing},
		{"ntp/Policies", `{"Name":"a b"}`, "barcelona_property_constraints_pattern_validation"},
		{"ntp/Policies", `{"Timezone":"Mars"}`, "barcelona_property_constraints_enum_validation"},
		{"ntp/Policies", `{"Tags":[{"Key":"a"},{"Key":"a"}]}`, "barcelona_duplicate_tag_key"},
		{"ntp/Policies", `{"Tags":[{"Value":"a"}]}`, missing},
		{"bios/Policies", `{"MemorySizeLimit":"platform-default","AcsControlGpu1state":""}`, missing},
		{"fabric/Vlans", `{"VlanId":1.5}`, malformedJSON},
		{"fabric/Vlans", `{"VlanId":5000}`, "barcelona_property_constraints_max_integer_validation"},
		{"boot/PrecisionPolicies", `{"BootDevices":[{"Name":"a"}]}`, malformedJSON},
		{"resourcepool/Pools", `{"ResourceType":"Server"}`, "malibu_res_poolparam_mandatory"},
	} {
		h.post(test[0], test[1]).refused(400, test[2])
	}
	h.post("fabric/Vlans", `{"VlanId":-1}`).has(
		`{"messageId":"barcelona_property_constraints_min_integer_validation","messageParams":{"1":"fabric.Vlan","2":"VlanId","3":1}}`)
	h.post("boot/PrecisionPolicies", `{"BootDevices":[{"ObjectType":"boot.pxe"}]}`).has(`{"cause":{"messageId":"barcelona_complex_object_type_unknown"}}`)
	h.post("ippool/Pools", `{"IpV4Blocks":[{"Size":1}]}`).has(`{"messageParams":{"1":"ippool.IpV4Block","2":"IpV4Blocks.0.From"}}`)
	h.get("ntp/Policies").lists()
}

func TestReadsAreFilled(t *testing.T) {
	h := start(t, Options{})
	h.read(h.create("vnic/EthIfs", `{"Name":"eth0"}`)).has(`{
		"ClassId":"vnic.EthIf","MacAddressType":"POOL","PinGroupName":"","Order":0,"MacPool":null,"Tags":[],
		"Placement":{"ObjectType":"vnic.PlacementSettings","Id":"","SwitchId":"None"},"DisplayNames":{"short":["eth0"]}}`)
	h.read(h.create("boot/PrecisionPolicies", `{"BootDevices":[{"ClassId":"boot.DeviceBase","ObjectType":"boot.Pxe"}]}`)).has(
		`{"BootDevices":[{"ClassId":"boot.Pxe","IpType":"None"}],"Organization":%s}`, h.named(organizationClass, "default"))

	h = switched(t, Switches{OmitEmpty: true})
	h.read(h.create("vnic/EthIfs", `{}`)).has(`{"Order":0}`).lacks("Placement.Id")
}

func TestUnchangedValuesMayBeResent(t *testing.T) {
	h := start(t, Options{})
	policy := h.create("ntp/Policies", `{"Name":"a","Tags":[{"Key":"k"}]}`)
	h.update(policy, `%s`, h.read(policy).body).ok()
	h.update(policy, `{"Organization":%s}`, h.named(organizationClass, "production")).refused(400, "barcelona_request_cannot_modify_read_only_relationships")

	h = switched(t, Switches{RefuseUnchanged: true})
	policy = h.create("ntp/Policies", `{"Name":"a"}`)
	h.update(policy, `{"SharedScope":""}`).refused(400, readOnly)
	equal(t, 400, h.update(policy, `{"Organization":%s}`, h.named(organizationClass, "default")).status)
	h.post("ntp/Policies", `{"Name":"a","Organization":%s}`, h.named(organizationClass, "default")).has(`{"Moid":%q}`, moidOf(policy))
}

func TestPartialUpdates(t *testing.T) {
	for switches, want := range map[Switches]string{
		{}:                  `{"Name":"a","PinGroupName":"","Placement":{"Id":"","Uplink":1}}`,
		{MergeNested: true}: `{"Name":"a","PinGroupName":"","Placement":{"Id":"MLOM","Uplink":1}}`,
		{IgnoreNulls: true}: `{"Name":"a","PinGroupName":"p","Placement":{"Id":"","Uplink":1}}`,
	} {
		h := switched(t, switches)
		vnic := h.create("vnic/EthIfs", `{"Name":"a","PinGroupName":"p","Placement":{"Id":"MLOM"},"MacPool":%s}`, h.create("macpool/Pools", `{}`))
		h.update(vnic, `{"PinGroupName":null,"MacPool":null,"Placement":{"Uplink":1}}`).has(want).has(`{"MacPool":null}`)
	}
}

func TestOlderAppliance(t *testing.T) {
	h := start(t, Options{Lacks: []string{"bios.Policy.CpuPaLimit", "vnic.PlacementSettings.PciLinkAssignmentMode"}})
	h.post("bios/Policies", `{"CpuPaLimit":"enabled"}`).has(`{"messageParams":{"1":"","2":"bios.Policy","3":"CpuPaLimit"}}`)
	h.post("bios/Policies", `{}`).ok().lacks("CpuPaLimit")
	h.post("vnic/EthIfs", `{"Placement":{"PciLinkAssignmentMode":"None"}}`).refused(400, "barcelona_request_property_does_not_exist")
}

func TestFreeFormJSONLosesItsEmptyValues(t *testing.T) {
	h := start(t, Options{})
	run := h.post("workflow/WorkflowInfos", `{"Input":{"a":"","b":[{"c":[],"d":false}],"e":{"f":null},"g":0,"h":9007199254740993}}`)
	equal(t, `{"b":[{"d":false}],"g":0,"h":9007199254740993}`, string(formatJSON(run.body["Input"])))
}

func TestSecrets(t *testing.T) {
	for switches, want := range map[Switches]string{
		{}:                  `{"SnmpUsers":[{"Name":"b","IsAuthPasswordSet":false},{"Name":"a","IsAuthPasswordSet":false}]}`,
		{KeepSecrets: true}: `{"SnmpUsers":[{"AuthPassword":"secret-b","IsAuthPasswordSet":true},{"AuthPassword":"secret-a"}]}`,
	} {
		h := switched(t, switches)
		policy := h.create("snmp/Policies", `{"SnmpUsers":[{"Name":"a","AuthPassword":"secret-a"},{"Name":"b","AuthPassword":"secret-b"}]}`)
		h.read(policy).has(`{"SnmpUsers":[{"IsAuthPasswordSet":true,"IsPrivacyPasswordSet":false},{}]}`).lacks("SnmpUsers.AuthPassword")
		h.update(policy, `{"SnmpUsers":[{"Name":"b"},{"Name":"a","AuthPassword":""}]}`).ok()
		h.stored(policy).has(want)
	}

	h := start(t, Options{})
	role := h.create("iam/EndPointUserRoles", `{"Password":"a-long-secret"}`)
	h.read(role).has(`{"IsPasswordSet":true}`).lacks("Password")
	h.update(role, `{"IsPasswordSet":false}`).refused(400, readOnly)
	h.get("iam/EndPointUserRoles", "$filter", "Password eq 'secret'").refused(400, "simulator_invalid_query")

	application := h.post("iam/AppRegistrations", `{}`).body
	equal(t, 64, len(asText(application["ClientSecret"])))
	h.read(application).has(`{"ClientSecret":""}`)
}

func TestSystemTags(t *testing.T) {
	for switches, want := range map[Switches]string{
		{TagEverything: true}:                       `{"Tags":[{"Key":"b"},{"Key":"cisco.meta.sharingpresent","SysTag":true}]}`,
		{TagEverything: true, DropSystemTags: true}: `{"Tags":[{"Key":"b"}]}`,
	} {
		h := switched(t, switches)
		h.update(h.create("ntp/Policies", `{"Tags":[{"Key":"a"}]}`), `{"Tags":[{"Key":"b"}]}`).has(want)
	}
}
