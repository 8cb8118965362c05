package provider_test

import (
	"encoding/base64"
	"fmt"
	"testing"

	"terraform-provider-intersight/internal/tftest"
	"terraform-provider-intersight/provider"
)

func TestSecretsFollowTheirOwnerByName(t *testing.T) {
	bothWays(t, func(t *testing.T, p *tftest.Project) {
		user := func(name, password string) string {
			return block("snmp_users", `name = "`+name+`"`, `auth_type = "SHA"`, `security_level = "AuthNoPriv"`, `auth_password = "`+password+`"`)
		}
		held := func() object { return p.Sim.Named("snmp.Policy", "a") }
		output := p.Write(resource("snmp_policy", home, user("ann", "secret-ann"), user("bob", "secret-bob"))).Settle()
		output += p.Write(resource("snmp_policy", home, user("new", "secret-new"), user("ann", "secret-two"), user("bob", "secret-bob"))).Settle()
		isJSON(t, pick(held(), "SnmpUsers.AuthPassword"), `["secret-new", "secret-two", "secret-bob"]`)
		lacks(t, output, "secret-")

		users := held()["SnmpUsers"].([]any)
		p.Sim.Edit(moidOf(held()), object{"SnmpUsers": []any{users[2], object{"Name": "outsider"}, users[0], users[1]}})
		p.Must("apply", "-refresh-only")
		isJSON(t, pick(p.State()["intersight_snmp_policy.a"], "snmp_users.auth_password"), `["secret-bob", "", "secret-new", "secret-two"]`)
	})
}

func TestWriteOnlySecretsNeverReachState(t *testing.T) {
	p := newProject(t)
	write := func(secret string, version int) *tftest.Project {
		return p.Write(resource("smtp_policy", home, fmt.Sprintf("auth_password_wo = %q\nauth_password_wo_version = %d", secret, version)) +
			resource("snmp_policy", home, fmt.Sprintf("trap_community_wo = %q\ntrap_community_wo_version = %d", secret, version)))
	}
	p.Write(resource("smtp_policy", home, `auth_password = "plain-one"`)).Settle()
	write("hunter-one", 1).Settle()
	isJSON(t, p.Sim.Named("smtp.Policy", "a")["AuthPassword"], `"hunter-one"`)
	write("hunter-two", 1).NoChanges()
	write("hunter-two", 2).Settle()
	isJSON(t, []any{p.Sim.Named("smtp.Policy", "a")["AuthPassword"], p.Sim.Named("snmp.Policy", "a")["TrapCommunity"]}, `["hunter-two", "hunter-two"]`)

	p.Must("apply", "-refresh-only")
	stored := p.ReadFile("terraform.tfstate")
	editState(t, p, func(_ string, instance, _ object) {
		private, _ := base64.StdEncoding.DecodeString(instance["private"].(string))
		stored += string(private)
	})
	lacks(t, stored, "hunter-", "plain-one")
}

func TestASecretThatStateLacksReplacesNothing(t *testing.T) {
	p := newProject(t)
	write := func(password string) *tftest.Project {
		return p.Write(resource("os_install", home, `server { moid = "ucs-1-1" }`, block("answers", `hostname = "h"`, `root_password = "`+password+`"`),
			block("operating_system_parameters", `object_type = "os.VmwareParameters"`, `additional_properties = jsonencode({ Vlanid = 5 })`)))
	}
	write("first").Settle()
	write("second").Plans(changes{"intersight_os_install.a": "replace"})
	editState(t, p, func(_ string, instance, attributes object) {
		delete(instance, "private")
		attributes["answers"].([]any)[0].(object)["root_password"] = ""
		attributes["operating_system_parameters"].([]any)[0].(object)["additional_properties"] = ""
	})
	p.NoChanges()
}

func TestWhatHoldsASecretIsSensitive(t *testing.T) {
	t.Parallel()
	sdk, _ := provider.New("test")
	for _, attribute := range [][2]string{
		{"iam_end_point_user_role", "password"}, {"snmp_policy", "access_community_string"}, {"snmp_policy", "snmp_traps"},
		{"ntp_policy", "authenticated_ntp_servers"}, {"kubernetes_cluster", "kube_config"}, {"iam_app_registration", "client_secret"},
		{"asset_target", "connections"}, {"kubernetes_virtual_machine_infra_config_policy", "vm_config"},
	} {
		if !sdk.ResourcesMap["intersight_"+attribute[0]].SchemaMap()[attribute[1]].Sensitive {
			t.Errorf("%v is not sensitive", attribute)
		}
	}
	for name, sensitive := range map[string]bool{
		"kubernetes_cluster": true, "snmp_policy": true,
		"server_profile": false, "search_search_item": false, "asset_target": false, "os_install": false, "compute_server_setting": false,
	} {
		if sdk.DataSourcesMap["intersight_"+name].SchemaMap()["results"].Sensitive != sensitive {
			t.Errorf("the results of %s: sensitive is not %v", name, sensitive)
		}
	}
}

func TestResultsThatAreNotSensitiveHoldNoSecret(t *testing.T) {
	p := newProject(t)
	p.Sim.Seed("snmp.Policy", object{"Name": "traps", "TrapCommunity": "hunter2", "SnmpTraps": []any{object{"Destination": "192.0.2.9", "Community": "hunter3"}}})
	output := p.Write(`
		data "intersight_search_search_item" "a" { additional_properties = jsonencode({ Name = "traps" }) }
		output "found" { value = data.intersight_search_search_item.a.results[0].additional_properties }`).Must("apply")
	tftest.Says(t, output, "192.0.2.9")
	lacks(t, output, "hunter")
}

func TestANestedSecretInTopLevelJSONIsHidden(t *testing.T) {
	p := newProject(t)
	lacks(t, p.Write(resource("iam_ldap_policy", home, `additional_properties = jsonencode({ BaseProperties = { Password = "hunter2" } })`)).Must("plan"), "hunter2")
}

func TestAWriteOnlySecretOfVersionZeroIsSent(t *testing.T) {
	p := newProject(t)
	p.Write(resource("smtp_policy", home)).Settle()
	p.Write(resource("smtp_policy", home, `auth_password_wo = "one"`, "auth_password_wo_version = 0")).Settle()
	isJSON(t, p.Sim.Named("smtp.Policy", "a")["AuthPassword"], `"one"`)
}

func TestARemovedWriteOnlySecretIsCleared(t *testing.T) {
	p := newProject(t)
	p.Write(resource("smtp_policy", home, `auth_password_wo = "one"`, "auth_password_wo_version = 1")).Settle()
	p.Write(resource("smtp_policy", home)).Settle()
	isJSON(t, lastWrite(p.Sim), `{"AuthPassword": ""}`)
}

func TestARemovedWriteOnlySecretStaysOutOfState(t *testing.T) {
	p := newProject(t)
	p.Write(resource("snmp_policy", home, `trap_community_wo = "hunter2"`, "trap_community_wo_version = 1")).Settle()
	p.Write(resource("snmp_policy", home, `description = "x"`)).Settle()
	lacks(t, p.ReadFile("terraform.tfstate"), "hunter2")
}

func TestAnAbsentEphemeralSecretStays(t *testing.T) {
	p := newProject(t)
	p.Write(resource("snmp_policy", home, `trap_community_wo = "hunter2"`, "trap_community_wo_version = 1")).Settle()
	p.Write(resource("snmp_policy", home, `description = "x"`, "trap_community_wo_version = 1")).Settle()
	isJSON(t, p.Sim.Named("snmp.Policy", "a")["TrapCommunity"], `"hunter2"`)
	lacks(t, p.ReadFile("terraform.tfstate"), "hunter2")
}
