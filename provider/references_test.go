package provider_test

import (
	"testing"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/tftest"
)

const imageClass = "softwarerepository.OperatingSystemFile"

func republish(sim *simulator.Server, class, name string) {
	sim.Remove(moidOf(sim.Named(class, name)))
	sim.Seed(class, object{"Name": name})
}

func TestARepublishedImageInstallsNothing(t *testing.T) {
	bothWays(t, func(t *testing.T, p *tftest.Project) {
		p.Copy("../examples/republished-image").Settle()
		p.Sim.Seed(imageClass, object{"Name": "rhel-9"})
		replaced := changes{"intersight_os_install.host": "replace"}
		p.Plans(replaced, "-var=image=rhel-9")

		republish(p.Sim, imageClass, "esxi-8")
		p.Settle()
		p.Plans(replaced, "-var=image=rhel-9")
		dropRecords(t, p)
		p.NoChanges()
		isJSON(t, p.Sim.Runs("os.Install"), `1`)
	})
}

func TestRespellingAReferenceChangesNothing(t *testing.T) {
	bothWays(t, func(_ *testing.T, p *tftest.Project) {
		moid := moidOf(p.Sim.Named("organization.Organization", "default"))
		write := func(lines ...string) *tftest.Project {
			return p.Write(resource("ntp_policy", block("organization", lines...)))
		}
		write(`selector = "$filter=Name eq 'default'"`).Settle()
		for _, spelling := range []string{
			`moid = "` + moid + `"`, `moid = "default"`, `selector = "Name eq 'default'"`,
			`moid = "https://eu-central-1.intersight.com/api/v1/organization/Organizations/` + moid + `"`,
		} {
			write(spelling, `object_type = "wrong.Type"`).NoChanges()
		}
		write(`moid = "production"`).Plans(changes{"intersight_ntp_policy.a": "replace"})
	})
}

func TestTemplateByNameOrLink(t *testing.T) {
	bothWays(t, func(t *testing.T, p *tftest.Project) {
		p.Copy("../examples/template-by-name").Settle()
		attachedTo := func(moid string) {
			t.Helper()
			isJSON(t, pick(p.Sim.Named("server.Profile", "web-1"), "SrcTemplate.Moid"), `"`+moid+`"`)
		}
		attachedTo(moidOf(p.Sim.Named("server.ProfileTemplate", "web")))
		other := seedNamed(p.Sim, "server.ProfileTemplate", "other")
		p.Settle("-var=template=" + p.Sim.URL + "/api/v1/server/ProfileTemplates/" + other)
		attachedTo(other)

		for _, missing := range []string{"O'Neil", "0123456789abcdef01234567", "/api/v1/server/ProfileTemplates/0123456789abcdef01234567"} {
			p.Env["TF_VAR_template"] = missing
			lacks(t, p.Fails("apply", "src_template", missing[max(0, len(missing)-24):], "matches no server.ProfileTemplate"), "inconsistent")
			attachedTo(other)
		}
	})
}

func TestAReferenceMustDenoteOneObject(t *testing.T) {
	p := newProject(t)
	seedNamed(p.Sim, "ippool.Pool", "twin")
	p.Sim.Seed("ippool.Pool", object{"Name": "twin"})
	p.Write(resource("access_policy", home, `inband_ip_pool { selector = "Name eq 'twin'" }`))
	p.Fails("apply", `inband_ip_pool.0.selector: "Name eq 'twin'" matches several`)
	p.Write(resource("access_policy", home, `inband_ip_pool { moid = "0123456789abcdef01234567" }`))
	p.Fails("apply", `inband_ip_pool.0.moid: "0123456789abcdef01234567" matches no ippool.Pool`)
}

func TestASelectorFollowsItsTargetThroughARename(t *testing.T) {
	p := newProject(t)
	for _, name := range []string{"before", "after"} {
		p.Write(`resource "intersight_ippool_pool" "a" {
			  name = "` + name + `"
			  ` + home + `
			}
			` + resource("access_policy", home, `description = "`+name+`"`, `inband_ip_pool { selector = "Name eq '${intersight_ippool_pool.a.name}'" }`)).Settle()
	}
	isJSON(t, pick(p.Sim.Named("access.Policy", "a"), "InbandIpPool.Moid"), `"`+moidOf(p.Sim.Named("ippool.Pool", "after"))+`"`)
}

func TestTheMoidBehindANameCanBeUsed(t *testing.T) {
	p := newProject(t)
	p.Write(resource("ntp_policy", home) + resource("kvm_policy", "organization { moid = intersight_ntp_policy.a.organization[0].moid }")).Settle()
	isJSON(t, pick(p.Sim.Named("kvm.Policy", "a"), "Organization.Moid"), show(moidOf(p.Sim.Named("organization.Organization", "default"))))
}

func TestAVanishedSourceBehindASelectorIsNoChange(t *testing.T) {
	p := newProject(t)
	image := p.Sim.Seed(imageClass, object{"Name": "old"})
	p.Write(resource("os_install", home, `server { moid = "ucs-1-1" }`, `image { selector = "Name eq 'old'" }`)).Settle()
	dropRecords(t, p)
	p.Sim.Remove(image)
	p.NoChanges()
}

func TestASelectorThatNowDenotesAnotherObjectIsAChange(t *testing.T) {
	p := newProject(t)
	old := seedNamed(p.Sim, "ippool.Pool", "live")
	p.Write(resource("access_policy", home, `inband_ip_pool { selector = "Name eq 'live'" }`)).Settle()
	p.Sim.Edit(old, object{"Name": "retired"})
	seedNamed(p.Sim, "ippool.Pool", "live")
	p.Plans(changes{"intersight_access_policy.a": "inband_ip_pool"})
}

func TestAChildFollowsItsReplacedParent(t *testing.T) {
	p := newProject(t)
	p.Write(resource("fabric_eth_network_policy", home) +
		resource("fabric_vlan", "vlan_id = 10", "eth_network_policy { moid = intersight_fabric_eth_network_policy.a.id }")).Settle()
	p.Must("apply", "-replace=intersight_fabric_eth_network_policy.a")
	p.NoChanges()
}
