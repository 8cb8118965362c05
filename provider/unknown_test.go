package provider_test

import (
	"fmt"
	"testing"

	"terraform-provider-intersight/internal/tftest"
)

func TestASourceThatTerraformRecreatesReplacesNothing(t *testing.T) {
	p := newProject(t)
	config := func(image string) string {
		return named("softwarerepository_operating_system_file", "one") + named("softwarerepository_operating_system_file", image+"-too") +
			named("server_profile_template", "t", home) +
			resource("os_install", home, `server { moid = "ucs-1-1" }`, `image { moid = intersight_softwarerepository_operating_system_file.`+image+`.moid }`) + `
			resource "intersight_bulk_mo_cloner" "a" {
			  ` + block("sources", `object_type = "server.ProfileTemplate"`, `moid = intersight_server_profile_template.t.moid`) + `
			  ` + block("targets", `object_type = "server.Profile"`, `additional_properties = jsonencode({ Name = "clone" })`) + `
			}
			`
	}
	p.Write(config("one")).Settle()
	p.Sim.Remove(moidOf(p.Sim.Named(imageClass, "one")))
	p.Must("apply", "-replace=intersight_server_profile_template.t")
	p.NoChanges()
	isJSON(t, []int{p.Sim.Runs("os.Install"), p.Sim.Runs("bulk.MoCloner")}, `[1, 1]`)

	output := p.Write(config("two") + named("softwarerepository_operating_system_file", "two")).Must("plan")
	tftest.Says(t, output, "intersight_os_install.a must be replaced")
}

func TestAnUnknownOrganizationPlansNoReplacement(t *testing.T) {
	p := newProject(t)
	write := func(organization string, round int) *tftest.Project {
		return p.Write(fmt.Sprintf(`resource "terraform_data" "first" { input = %d }
			data "intersight_organization_organization" "home" {
			  name       = %q
			  depends_on = [terraform_data.first]
			}
			`, round, organization) + resource("ntp_policy", `organization { moid = data.intersight_organization_organization.home.results[0].moid }`))
	}
	write("default", 1).Settle()
	moid := moidOf(p.Sim.Named("ntp.Policy", "a"))
	lacks(t, write("default", 2).Settle(), "replaced")
	write("production", 3).Fails("apply", "Changing organization replaces")
	if p.Sim.Get(moid) == nil {
		t.Fatal("the policy was deleted with no replacement planned")
	}
	p.Plans(changes{"intersight_ntp_policy.a": "replace"})
}

func TestAnUnrelatedNewImageInstallsNothing(t *testing.T) {
	p := newProject(t)
	p.Sim.Seed(imageClass, object{"Name": "mine"})
	write := func(other string) *tftest.Project {
		return p.Write(`resource "intersight_softwarerepository_operating_system_file" "all" {
			  for_each = toset([` + other + `])
			  name     = each.key
			}
			` + query("softwarerepository_operating_system_file", "a", `name = "mine"`, "depends_on = [intersight_softwarerepository_operating_system_file.all]") +
			resource("os_install", home, `server { moid = "ucs-1-1" }`, "image { moid = data.intersight_softwarerepository_operating_system_file.a.results[0].moid }"))
	}
	write(`"one"`).Settle()
	write(`"one", "two"`).Settle()
	isJSON(t, p.Sim.Runs("os.Install"), `1`)
}

func TestAMergerWhoseTargetIsReadLateDoesNotRunAgain(t *testing.T) {
	p := newProject(t)
	template := seedNamed(p.Sim, "server.ProfileTemplate", "t")
	seedNamed(p.Sim, "server.Profile", "p")
	write := func(round int) *tftest.Project {
		return p.Write(fmt.Sprintf("resource \"terraform_data\" \"first\" { input = %d }\n", round) +
			query("server_profile", "p", `name = "p"`, "depends_on = [terraform_data.first]") + `resource "intersight_bulk_mo_merger" "a" {
			` + block("sources", `object_type = "server.ProfileTemplate"`, `moid = "`+template+`"`) + `
			` + block("targets", `object_type = "server.Profile"`, `moid = data.intersight_server_profile.p.id`) + "\n}")
	}
	write(1).Settle()
	write(2).Settle()
	isJSON(t, p.Sim.Runs("bulk.MoMerger"), `1`)
}

func TestAMoveToANewOrganizationByNameReplaces(t *testing.T) {
	p := newProject(t)
	p.Write(resource("ntp_policy", home)).Settle()
	p.Write(named("organization_organization", "new") +
		resource("ntp_policy", `organization { selector = "Name eq '${intersight_organization_organization.new.name}'" }`)).Settle()
}

func TestUnknownValuesThatTurnOutTheSame(t *testing.T) {
	bothWays(t, func(_ *testing.T, p *tftest.Project) {
		write := func(round int, value string) *tftest.Project {
			const v = "terraform_data.v.output.v"
			return p.Write(fmt.Sprintf("resource \"terraform_data\" \"v\" { input = { r = %d, v = %q } }\n", round, value) +
				resource("ntp_policy", home, "description = "+v, "ntp_servers = ["+v+"]", block("tags", `key = "k${`+v+`}"`, "value = "+v), block("tags", `key = "z"`, "value = "+v)) +
				resource("boot_precision_policy", home, block("boot_devices", `name = "d${`+v+`}"`, `object_type = "boot.LocalDisk"`), block("boot_devices", `name = "e"`, `object_type = "boot.LocalDisk"`, "additional_properties = jsonencode({ Slot = "+v+" })")) +
				resource("fabric_eth_network_group_policy", home, block("vlan_settings", `allowed_vlans = "9,1${`+v+`}"`, "native_vlan = 5")) +
				resource("ippool_pool", home, block("ip_v4_blocks", `from = "10.0.0.1"`, `size = "1${`+v+`}"`)))
		}
		for round, value := range []string{"1", "1", "2", "", "", "1"} {
			write(round, value).Settle()
		}
	})
}

func TestDynamicBlocksOverAnUnknownCollection(t *testing.T) {
	for name, blocks := range map[string]string{
		"tags":          block("content", "key = tags.value", `value = "x"`),
		"policy_bucket": block("content", "moid = policy_bucket.value", `object_type = "${policy_bucket.value}.Policy"`),
	} {
		for _, before := range []string{"", `["ntp"]`} {
			t.Run(name+" from "+before, func(t *testing.T) {
				p := newProject(t)
				seedNamed(p.Sim, "ntp.Policy", "ntp")
				seedNamed(p.Sim, "kvm.Policy", "kvm")
				write := func(members string) *tftest.Project {
					return p.Write(`resource "terraform_data" "v" { input = tolist(` + members + ") }\n" +
						resource("server_profile_template", home, block(`dynamic "`+name+`"`, "for_each = terraform_data.v.output", blocks)))
				}
				if before != "" {
					write(before).Settle()
				}
				write(`["ntp", "kvm"]`).Settle()
			})
		}
	}
}

func TestAClonerWhoseOrganizationIsReadLateDoesNotRunAgain(t *testing.T) {
	p := newProject(t)
	seedNamed(p.Sim, "server.ProfileTemplate", "t")
	write := func(templates string) *tftest.Project {
		const late = "depends_on = [intersight_server_profile_template.all]"
		return p.Write(`resource "intersight_server_profile_template" "all" {
			  for_each = toset([` + templates + `])
			  name     = each.key
			}
			` + query("organization_organization", "home", `name = "default"`, late) + query("server_profile_template", "t", `name = "t"`, late) +
			`resource "intersight_bulk_mo_cloner" "a" {
			` + block("sources", "object_type = data.intersight_server_profile_template.t.results[0].object_type", "moid = data.intersight_server_profile_template.t.id") + `
			` + block("targets", `object_type = "server.Profile"`,
			`additional_properties = jsonencode({ Name = "clone", Organization = { Moid = data.intersight_organization_organization.home.id } })`) + "\n}")
	}
	write(`"one"`).Settle()
	write(`"one", "two"`).Settle()
	isJSON(t, p.Sim.Runs("bulk.MoCloner"), `1`)
}
