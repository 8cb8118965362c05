package overlay_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/tftest"
)

// server returns the profile "web" on a blade, with two policies.
func server(lines ...string) string {
	return policies + profile("web", append(lines, fiAttached, onBlade, withFans, withTime)...)
}

func (p project) editPolicy() {
	p.Sim.Edit(moid(p.named("thermal.Policy", "fans")), simulator.Object{"Description": "edited elsewhere"})
}

func TestDeployIsPlannedOnlyWhenNeeded(t *testing.T) {
	bothWays(t, func(t *testing.T, p project) {
		quiet(t, p.Write(server(deploy)).Settle())
		equal[any](t, "the action in state", "No-op", p.State()[webAddress]["action"])
		equal(t, "the state", "Associated", configState(p.profile("web")))
		p.hasRun(1, 0)

		p.editPolicy()
		p.Plans(tftest.Changes{webAddress: "action"})
		p.Must("apply")
		p.hasRun(2, 0)

		p.Write(server(deploy, `description = "edited"`)).Plans(tftest.Changes{webAddress: "action description"})
		p.Settle()
		p.hasRun(3, 0)
	})
}

func TestTriggersDeployAPolicyEditInOneApply(t *testing.T) {
	p := switched(t)
	config := func(mode, noise string) string {
		// The output of terraform_data is unknown at plan time whenever its input changes.
		return fmt.Sprintf(`resource "terraform_data" "late" { input = { mode = %q, noise = %q } }`+"\n", mode, noise) +
			resource("thermal_policy", "fans", fmt.Sprintf("fan_control_mode = %q", mode)) +
			profile("web", fiAttached, onBlade, withFans, deploy, activate, "triggers = { mode = terraform_data.late.output.mode }")
	}
	p.Write(config("Balanced", "one")).Must("apply")
	p.Write(config("LowPower", "one")).Settle()
	p.hasRun(2, 2)
	p.Write(config("LowPower", "two")).Settle()
	p.hasRun(2, 2)
}

func TestValuesThatAreUnknownAtPlanTime(t *testing.T) {
	p := plain(t)
	config := func(noise string) string {
		return policies + template("gold", withFans) + fmt.Sprintf(`resource "terraform_data" "late" {
  input = { noise = %q, template = %s.moid, action = "Deploy", follow = true }
}
`, noise, goldAddress) + profile("web", onBlade, activate, "src_template { moid = terraform_data.late.output.template }",
			"action = terraform_data.late.output.action", "sync_with_template = terraform_data.late.output.follow")
	}
	p.Write(config("one")).Must("apply")
	p.Write(config("two")).Must("apply")
	p.hasRun(1, 1)
	equal(t, "merges", 1, len(p.requests(isMerge)))

	p.emptyBucket()
	p.Write(config("three")).Settle()
	p.hasPolicies("web", "fans")
	p.hasRun(2, 2)
}

func TestIgnoringTheActionDeploysOnce(t *testing.T) {
	p := plain(t)
	const once = "lifecycle { ignore_changes = [action] }"
	p.Write(server(deploy, activate, once)).Must("apply")
	p.Write(server(deploy, activate, once, `description = "edited"`)).Settle()
	equal(t, "the state", "Pending-changes", configState(p.profile("web")))
	p.hasRun(1, 1)
}

func TestActivationAloneDeploysNothing(t *testing.T) {
	p := switched(t)
	p.Write(server(deploy)).Must("apply")
	p.Write(server(deploy, activate)).Settle()
	p.hasRun(1, 1)
}

func TestUnassignAndDeployAgain(t *testing.T) {
	bothWays(t, func(t *testing.T, p project) {
		p.Write(server(deploy)).Must("apply")
		quiet(t, p.Write(server(`action = "Unassign"`)).Settle())
		equal(t, "the state", "Not-assigned", configState(p.profile("web")))

		quiet(t, p.Write(server(deploy)).Settle())
		web := p.profile("web")
		equal(t, "the state and the mode", "Associated Static", fmt.Sprint(configState(web), " ", web["ServerAssignmentMode"]))
	})
}

func TestDeployNeedsAServer(t *testing.T) {
	p := plain(t)
	p.Write(profile("web", deploy)).Fails("apply", "gershwin_user_action_is_not_allowed", "the next apply takes it over")
	p.Write(profile("web")).Must("apply")
	p.Write(profile("web", deploy)).NoChanges()
}

func TestProfileDrawsItsServerFromAPool(t *testing.T) {
	p := plain(t)
	pool := p.Sim.Seed("resourcepool.Pool", simulator.Object{"Name": "blades"})
	fromPool := fmt.Sprintf("server_assignment_mode = \"Pool\"\nserver_pool { moid = %q }", pool)
	p.Write(profile("web", fromPool)).Must("apply")
	p.Write(profile("web", fromPool, deploy)).Settle()
	p.hasRun(1, 0)
}

func TestOneProfileAsThreeResources(t *testing.T) {
	bothWays(t, func(t *testing.T, p project) {
		part := func(label string, lines ...string) string {
			return strings.Replace(profile("web", append(lines, fiAttached)...), `"web" {`, `"`+label+`" {`, 1)
		}
		quiet(t, p.Write(policies+template("gold", withFans)+part("reserve")+
			part("configure", attached("gold"), onBlade, `description = "mine"`, "depends_on = [intersight_server_profile.reserve]")+
			part("deploy", deploy, activate, "depends_on = [intersight_server_profile.configure]")).Settle())
		equal(t, "profiles", 1, len(p.Sim.All("server.Profile")))
		p.hasPolicies("web", "fans")
		p.hasRun(1, 1)
		p.destroys("server.Profile", "server.ProfileTemplate")
	})
}

var inDomain = refer("switch_cluster_profile", "fabric_switch_cluster_profile.pod")

func TestSwitchProfileAsTwoResources(t *testing.T) {
	p := plain(t)
	again := strings.Replace(resource("fabric_switch_profile", "pod-A", inDomain, deploy, "depends_on = [intersight_fabric_switch_profile.pod-A]"), `"pod-A" {`, `"deploy" {`, 1)
	p.Write(policies + resource("fabric_switch_cluster_profile", "pod") + resource("fabric_switch_profile", "pod-A", inDomain, withTime, onInterconnect(1)) + again).Settle()
	id := moid(p.named("fabric.SwitchProfile", "pod-A"))
	equal(t, "profiles and deployments", [2]int{1, 1}, [2]int{len(p.Sim.All("fabric.SwitchProfile")), p.Sim.Deployments(id)})
	p.destroys("fabric.SwitchProfile")
}

func TestClusterDeploysItsSwitchProfiles(t *testing.T) {
	p := switched(t)
	config := func(action string) string {
		return resource("fabric_switch_cluster_profile", "pod", action) +
			resource("fabric_switch_profile", "pod-A", inDomain, onInterconnect(1)) + resource("fabric_switch_profile", "pod-B", inDomain, onInterconnect(2))
	}
	tftest.Says(t, p.Write(config(deploy)).Must("apply"), "is not deployed yet")
	p.Settle()
	equal(t, "deployments", 1, p.Sim.Deployments(moid(p.named("fabric.SwitchProfile", "pod-B"))))

	p.Write(config(`action = "Unassign"`)).Must("apply")
	equal(t, "the state", "Not-assigned", configState(p.named("fabric.SwitchProfile", "pod-B")))
}

func TestFailedDeploymentIsAnErrorAndIsTriedAgain(t *testing.T) {
	bothWays(t, func(t *testing.T, p project) {
		const reason = "the adapter did not answer"
		p.Sim.FailWorkflows(reason)
		p.Write(server(deploy)).Fails("apply", reason)
		id := moid(p.profile("web"))
		p.Sim.FailWorkflows("")
		p.Must("apply")

		p.Sim.FailWorkflows(reason)
		p.Write(server(deploy, `description = "edited"`)).Fails("apply", reason)
		p.Sim.FailWorkflows("")
		p.Settle()
		equal(t, "the profile", id+" Associated", moid(p.profile("web"))+" "+configState(p.profile("web")))
		p.hasRun(4, 0)
	})
}

func TestActionWhoseAnswerIsLostRunsOnce(t *testing.T) {
	p := switched(t)
	faults := []simulator.Fault{simulator.DropBefore, simulator.DropAfter, simulator.NoFault}
	p.on(isDeploy, func() simulator.Fault {
		fault := faults[0]
		faults = append(faults[1:], simulator.NoFault)
		return fault
	})
	p.Write(server(deploy, activate)).Must("apply")
	p.hasRun(1, 1)
}

// hold keeps the work that a matching request starts from ending, and then calls react.
func (p project) hold(matches func(simulator.Request) bool, react func()) {
	p.on(matches, func() simulator.Fault {
		p.Sim.SetStep(time.Hour)
		react()
		return simulator.NoFault
	})
}

func (p project) release() {
	p.Sim.SetFaults(nil)
	p.Sim.SetStep(time.Millisecond)
}

func TestNotWaitingForADeployment(t *testing.T) {
	p := plain(t)
	p.hold(isDeploy, func() {})
	quiet(t, p.Write(server(deploy, "wait_for_completion = false")).Settle())
	equal(t, "the state", "Configuring", configState(p.profile("web")))
}

func TestWaitTimesOut(t *testing.T) {
	p := plain(t)
	p.Write(server()).Must("apply")
	p.hold(isDeploy, func() {})
	p.Write(server(deploy, `timeouts { update = "3s" }`, `triggers = { n = 1 }`)).Fails("apply", "the update timeout of 3s has passed", "the work goes on")
	p.release()
	p.NoChanges()
	p.hasRun(1, 0)
}

func TestCtrlCKeepsTheProfileInState(t *testing.T) {
	t.Parallel()
	isCreate := func(r simulator.Request) bool { return isWrite(r) && strings.HasSuffix(r.Path, "/server/Profiles") }
	for name, moment := range map[string]func(simulator.Request) bool{"validating": isCreate, "deploying": isDeploy} {
		t.Run(name, func(t *testing.T) {
			p := plain(t)
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			p.hold(moment, interrupt)
			output, _ := p.Write(server(deploy)).Try(ctx, "apply") // an interrupted apply always fails
			tftest.Says(t, output, "Stopped waiting")
			equal[any](t, "the id in state", moid(p.profile("web")), p.State()[webAddress]["id"])

			p.release()
			tftest.Says(t, p.Settle(), "0 added", "0 destroyed")
			p.hasRun(1, 0)
		})
	}
}

func TestInstallWaitsForItsWorkflow(t *testing.T) {
	p := plain(t)
	install := func(name string, lines ...string) string {
		return resource("os_install", name, append(lines, hardware("server", "compute.Blade", "FCH26010001"))...)
	}
	p.Sim.FailWorkflows("the image is corrupt")
	p.Write(install("first")).Fails("apply", "the image is corrupt")
	p.Sim.FailWorkflows("")
	p.Settle()
	equal[any](t, "the outcome in state", "CompletedOk", p.State()["intersight_os_install.first"]["oper_state"])

	p.Sim.SetStep(time.Hour)
	tftest.Says(t, p.Write(install("first")+install("second", `timeouts { create = "2s" }`)).Settle(), "Stopped waiting", "timeout")
	equal(t, "installs", 3, p.Sim.Runs("os.Install"))
}
