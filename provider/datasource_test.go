package provider_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/tftest"
)

func query(typeName, name string, lines ...string) string {
	return fmt.Sprintf("data \"intersight_%s\" %q {\n%s\n}\n", typeName, name, strings.Join(lines, "\n"))
}

func TestEveryArgumentFilters(t *testing.T) {
	bothWays(t, func(t *testing.T, p *tftest.Project) {
		production := moidOf(p.Sim.Named("organization.Organization", "production"))
		tags := func(key, value string) object { return object{"Key": key, "Value": value} }
		p.Sim.Seed("kvm.Policy", object{"Name": "plain", "Enabled": true, "MaximumSessions": json.Number("2"), "Tags": []any{tags("os", "windows"), tags("site", "linux")}})
		p.Sim.Seed("kvm.Policy", object{
			"Name": "O'Neil", "Enabled": false, "MaximumSessions": json.Number("0"), "Tags": []any{tags("os", "linux")}, "Description": "a&b=c #1+%",
			"Organization": simulator.Ref("organization.Organization", production), "Owners": []any{"x", "y"}, "CreateTime": "2026-01-01T00:00:00.123Z",
		})
		arguments := []string{
			`name = "O'Neil"`, `enabled = false`, `maximum_sessions = 0`, `description = "a&b=c #1+%"`, `owners = ["y"]`,
			block("tags", `key = "os"`, `value = "linux"`), `organization { moid = "` + production + `" }`,
			`organization { selector = "Name eq 'production'" }`, `create_time = "2026-01-01 00:00:00.123 +0000 UTC"`,
			`additional_properties = jsonencode({ Name = "O'Neil" })`, `additional_properties = jsonencode({ Organization = { Moid = "` + production + `" } })`,
			`additional_properties = jsonencode({ ClassId = "kvm.Policy' and Name ne 'plain" })`, `odata_filter = "Name ne 'plain' or Name eq 'none'"`,
			"odata_order_by = \"MaximumSessions\"\nmax_results = 1",
		}
		var config string
		for i, argument := range arguments {
			config += query("kvm_policy", fmt.Sprint("q", i), argument)
		}
		p.Write(config).Must("apply")
		state := p.State()
		for i, argument := range arguments {
			if found := state[fmt.Sprint("data.intersight_kvm_policy.q", i)]; show(pick(found, "results.name")) != `["O'Neil"]` || show(pick(found, "results.moid")) != show([]any{found["id"]}) {
				t.Errorf("%s finds %s", argument, show(pick(found, "results.name")))
			}
		}
		isJSON(t, pick(state["data.intersight_kvm_policy.q0"], "results.create_time"), `["2026-01-01 00:00:00.123 +0000 UTC"]`)
	})
}

func TestNoResultIsAnErrorThatShowsTheQuery(t *testing.T) {
	p := newProject(t)
	injection := `name = "x' or Name ne 'x"`
	p.Write(query("organization_organization", "a", injection)).Fails("plan", "did not return any results", `$filter=Name eq 'x'' or Name ne ''x'`)
	p.Write(query("organization_organization", "a", injection, "allow_empty = true")).Must("apply")
	isJSON(t, p.State()["data.intersight_organization_organization.a"]["results"], `[]`)
}

func TestResultsOfSeveralPagesAreComplete(t *testing.T) {
	bothWays(t, func(t *testing.T, p *tftest.Project) {
		for i := range 1010 {
			p.Sim.Seed("iam.EndPointUser", object{"Name": fmt.Sprint("user", i)})
		}
		output := p.Write(query("iam_end_point_user", "a") +
			`output "distinct" { value = length(toset(data.intersight_iam_end_point_user.a.results[*].name)) }`).Must("plan")
		tftest.Says(t, output, "distinct = 1010")
	})
}

func TestNoFilterIsDropped(t *testing.T) {
	p := newProject(t)
	seedNamed(p.Sim, "ntp.Policy", "first")
	second := seedNamed(p.Sim, "ntp.Policy", "second")
	tag := func(key, value string) object { return object{"Key": key, "Value": value} }
	p.Sim.Edit(moidOf(p.Sim.Named("ntp.Policy", "first")), object{"Tags": []any{tag("os", "windows"), tag("site", "linux")}})
	p.Sim.Edit(second, object{"Tags": []any{tag("os", "linux")}})
	p.Sim.Seed("iam.LdapPolicy", object{"Name": "first", "DnsParameters": object{"SearchDomain": "x"}, "Extra": object{"List": []any{"x"}}})
	p.Sim.Seed("iam.LdapPolicy", object{"Name": "second"})
	p.Write(query("ntp_policy", "tags", `additional_properties = jsonencode({ Tags = [{ Key = "os", Value = "linux" }] })`) +
		query("iam_ldap_policy", "nested", `additional_properties = jsonencode({ Extra = { List = [] } })`)).Must("apply")
	for address, found := range p.State() {
		if names := show(pick(found, "results.name")); names != `["second"]` {
			t.Errorf("%s finds %s", address, names)
		}
	}
}
