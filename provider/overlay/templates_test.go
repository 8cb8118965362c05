package overlay_test

import (
	"fmt"
	"strings"
	"testing"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/tftest"
)

const (
	goldAddress = "intersight_server_profile_template.gold"
	webAddress  = "intersight_server_profile.web"
)

func tag(key, value string) string {
	return fmt.Sprintf("tags {\n key = %q\n value = %q\n}", key, value)
}

// usersTags returns the tags that are not the server's, as "key=value".
func usersTags(doc simulator.Object) string {
	var found []string
	tags, _ := doc["Tags"].([]any)
	for _, member := range tags {
		if tag := member.(simulator.Object); !strings.HasPrefix(tag["Key"].(string), "cisco.meta") {
			found = append(found, fmt.Sprint(tag["Key"], "=", tag["Value"]))
		}
	}
	return strings.Join(found, " ")
}

// seedDerived adds profiles of the template "gold" that Terraform does not manage.
func (p project) seedDerived(count int) {
	gold := p.named("server.ProfileTemplate", "gold")
	for i := range count {
		p.Sim.Seed("server.Profile", simulator.Object{
			"Name": fmt.Sprint("other-", i), "Description": fmt.Sprint("number ", i), "Organization": gold["Organization"],
			"SrcTemplate": simulator.Ref("server.ProfileTemplate", moid(gold)), "TargetPlatform": "FIAttached", "PolicyBucket": gold["PolicyBucket"],
		})
	}
}

// emptyBucket takes the policies of the profile "web" away behind Terraform's back.
func (p project) emptyBucket() {
	p.Sim.Edit(moid(p.profile("web")), simulator.Object{"PolicyBucket": []any{}})
}

func TestProfileLosesThePolicyThatItsTemplateDrops(t *testing.T) {
	bothWays(t, func(t *testing.T, p project) {
		web := profile("web", attached("gold"), `description = "mine"`, tag("owner", "web"))
		about := `description = "the template's"` + "\n" + tag("tier", "gold")
		isOwn := func() {
			t.Helper()
			equal(t, "description and tags", "mine owner=web", fmt.Sprint(p.profile("web")["Description"], " ", usersTags(p.profile("web"))))
		}

		quiet(t, p.Write(policies+template("gold", withFans, about)+web).Settle())
		p.hasPolicies("web", "fans")
		equal[any](t, "the platform", "FIAttached", p.profile("web")["TargetPlatform"])
		isOwn()
		for _, r := range p.requests(func(r simulator.Request) bool { return strings.Contains(r.Path, "/server/Profiles") }) {
			equal(t, "the template's values in a request", []any{nil, nil}, []any{r.Body["PolicyBucket"], r.Body["TargetPlatform"]})
		}

		p.Write(policies + template("gold", about) + web)
		tftest.Says(t, p.Plans(tftest.Changes{goldAddress: "policy_bucket"}), "syncs 1 profile")
		p.Settle()
		p.hasPolicies("web", "")
		p.named("thermal.Policy", "fans")
		isOwn()
	})
}

func TestUnmanagedProfilesAreSyncedInBatches(t *testing.T) {
	p := switched(t)
	p.Write(policies + template("gold", withFans)).Must("apply")
	p.seedDerived(250)
	p.Sim.ResetRequests()

	tftest.Says(t, p.Write(policies+template("gold", withTime)).Settle(), "syncs 250 profiles")
	for i := range 250 {
		name := fmt.Sprint("other-", i)
		p.hasPolicies(name, "time")
		equal[any](t, "the description", fmt.Sprint("number ", i), p.profile(name)["Description"])
	}
	equal(t, "merges", 3, len(p.requests(isMerge)))
	equal(t, "writes: the template's, and a merge and its repair for each batch", 7, len(p.requests(isWrite)))

	quiet(t, p.Write(policies+template("gold", withTime, `description = "not inherited"`)).Must("apply"))
	quiet(t, p.Write(policies+template("gold", withFans, "sync_profiles = false")).Settle())
	equal(t, "merges", 3, len(p.requests(isMerge)))
	p.hasPolicies("other-0", "time")
}

func TestSyncDeploysNothing(t *testing.T) {
	p := plain(t)
	web := profile("web", attached("gold"), onBlade, deploy, activate)
	p.Write(policies + template("gold", withFans) + web).Must("apply")

	p.Write(policies + template("gold", withTime, deploy) + web).Must("apply")
	p.hasPolicies("web", "time")
	p.hasRun(1, 1)

	p.Plans(tftest.Changes{webAddress: "action scheduled_actions"})
	p.Settle()
	p.hasRun(2, 2)
}

func TestTemplateAndProfileChangeTogether(t *testing.T) {
	p := switched(t)
	config := func(policy, description string) string {
		return policies + template("gold", policy) + profile("web", attached("gold"), policy, fiAttached, onBlade, deploy, activate, description)
	}
	p.Write(config(withFans, `description = "one"`)).Must("apply")
	p.Write(config(withTime, `description = "two"`)).Settle()
	p.hasPolicies("web", "time")
	equal[any](t, "the description", "two", p.profile("web")["Description"])
	p.hasRun(2, 2)
}

func TestContradictingTheTemplateIsAnError(t *testing.T) {
	p := plain(t)
	gold := policies + template("gold", withFans)
	p.Write(gold+profile("web", attached("gold"), withTime)).Fails("apply", `policy_bucket belongs to the template "gold"`, "ntp.Policy")
	equal(t, "profiles", nil, p.Sim.All("server.Profile"))

	p.Write(gold + profile("web", attached("gold"))).Must("apply")
	p.Write(gold+profile("web", attached("gold"), `target_platform = "Standalone"`)).Fails("apply", `target_platform is "Standalone", and "FIAttached" in the template`)
}

func TestDriftIsShownAndMended(t *testing.T) {
	p := switched(t)
	config := func(lines ...string) string {
		return policies + template("gold", withFans) + profile("web", append(lines, attached("gold"))...)
	}
	p.Write(config()).Must("apply")
	p.emptyBucket()
	tftest.Says(t, p.Plans(tftest.Changes{webAddress: "template_drift"}), "policy_bucket lacks the template's thermal.Policy")
	p.Settle()
	p.hasPolicies("web", "fans")

	p.emptyBucket()
	quiet(t, p.Write(config("sync_with_template = false")).Settle())
	p.hasPolicies("web", "")
}

func TestSyncThatFailsHalfwayIsFinishedNextTime(t *testing.T) {
	p := plain(t)
	web := profile("web", attached("gold"))
	p.Write(policies + template("gold", withFans) + web).Must("apply")
	p.seedDerived(1)
	p.on(isMerge, func() simulator.Fault { return simulator.InternalError })
	p.Write(policies+template("gold", withTime)+web).Fails("apply", "the next apply syncs the rest", `"other-0"`)

	p.Sim.SetFaults(nil)
	tftest.Says(t, p.Plans(tftest.Changes{goldAddress: "mod_time", webAddress: "template_drift"}), "syncs 2 profiles")
	p.Settle()
	p.hasPolicies("web", "time")
	p.hasPolicies("other-0", "time")
}

func TestProfileFromUpstreamIsOnlyWarnedAbout(t *testing.T) {
	p := plain(t)
	config := func(lines ...string) string {
		return policies + template("gold", withFans) + profile("web", append(lines, attached("gold"))...)
	}
	p.Write(config()).Must("apply")
	p.forgetRecords()
	p.emptyBucket()
	tftest.Says(t, p.NoChanges(), "is out of step with its template", "thermal.Policy")
	p.Write(config(`description = "edited"`)).Must("apply")
	p.hasPolicies("web", "")

	p.Write(config(syncAction)).Settle()
	p.hasPolicies("web", "fans")
	p.emptyBucket()
	p.Write(config()).Plans(tftest.Changes{webAddress: "template_drift"})
}

func TestSwitchingAndRemovingTheTemplate(t *testing.T) {
	bothWays(t, func(t *testing.T, p project) {
		gold := policies + template("gold", withFans)
		p.Write(gold + profile("web", attached("gold"), `description = "one"`)).Must("apply")
		id := moid(p.profile("web"))

		// The new template is unknown at plan time, and the old one is deleted first.
		silver := policies + template("silver", withTime)
		quiet(t, p.Write(silver+profile("web", attached("silver"), `description = "two"`)).Settle())
		p.hasPolicies("web", "time")
		equal[any](t, "the description", "two", p.profile("web")["Description"])

		both := silver + template("gold", withFans)
		quiet(t, p.Write(both+profile("web", attached("gold"))).Must("apply"))
		p.hasPolicies("web", "fans")

		quiet(t, p.Write(both+profile("web")).Settle())
		equal(t, "the template", "", p.names(p.Sim.Get(id)["SrcTemplate"]))
		p.hasPolicies("web", "fans")
	})
}

func TestSyncOnRequest(t *testing.T) {
	t.Parallel()
	const byAction = `action = "Sync"`
	for name, asks := range map[string]struct{ template, profile string }{
		"action on the template":           {template: byAction},
		"template_actions on the template": {template: syncAction},
		"action on the profile":            {profile: byAction},
		"template_actions on the profile":  {profile: syncAction},
	} {
		t.Run(name, func(t *testing.T) {
			p := plain(t)
			p.Write(policies + template("gold", withFans, asks.template) + profile("web", attached("gold"), "sync_with_template = false", asks.profile)).Must("apply")
			p.emptyBucket()
			p.Settle()
			p.hasPolicies("web", "fans")
		})
	}
}

func TestSyncPlannedForAProfileThatTheApplyDeletes(t *testing.T) {
	p := plain(t)
	gold := policies + template("gold", withFans, syncAction)
	p.Write(gold + profile("web", attached("gold"))).Must("apply")
	p.emptyBucket()
	p.Write(gold).Settle()
	equal(t, "profiles", nil, p.Sim.All("server.Profile"))
}

func TestFirmwarePolicyThatTheTemplateDoesNotList(t *testing.T) {
	p := newProject(t, simulator.Switches{HideFirmwarePolicy: true})
	config := func(lines ...string) string {
		return policies + resource("firmware_policy", "bundle") + template("gold", append(lines, withFans, syncAction)...) + profile("web", attached("gold"))
	}
	p.Write(config()).Must("apply")
	p.Write(config(refer("policy_bucket", "firmware_policy.bundle"))).Settle()
	p.hasPolicies("web", "bundle fans")
}

func TestOwnMergerAndCloner(t *testing.T) {
	p := plain(t)
	config := func(link string) string {
		return policies + template("gold", withFans) + profile("web", fiAttached, "additional_properties = jsonencode({ SrcTemplate = "+link+" })") + `
resource "intersight_bulk_mo_merger" "sync" {
  merge_action = "Replace"
  ` + refer("sources", "server_profile_template.gold") + "\n" + refer("targets", "server_profile.web") + `
}
resource "intersight_bulk_mo_cloner" "derive" {
  ` + refer("sources", "server_profile_template.gold") + `
  targets {
    object_type           = "server.Profile"
    additional_properties = jsonencode({ Name = "clone" })
  }
}`
	}
	quiet(t, p.Write(config(`{ Moid = `+goldAddress+`.moid, ObjectType = "server.ProfileTemplate" }`)).Settle())
	equal(t, "the template", "gold", p.names(p.profile("web")["SrcTemplate"]))
	equal(t, "merges", 1, len(p.requests(isMerge)))
	p.hasPolicies("web", "fans")
	p.hasPolicies("clone", "fans")

	quiet(t, p.Write(config("null")).Settle())
	equal(t, "the template", "", p.names(p.profile("web")["SrcTemplate"]))

	// The clone outlives its cloner, and holds the template and the policy.
	p.destroys("server.ProfileTemplate", "thermal.Policy")
	p.hasPolicies("clone", "")
}
