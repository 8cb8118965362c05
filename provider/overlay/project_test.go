package overlay_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/tftest"
)

// A project adds what tests of profiles ask of the account.
type project struct {
	*tftest.Project
	t *testing.T
}

func newProject(t *testing.T, switches simulator.Switches) project {
	t.Helper()
	t.Parallel()
	return project{tftest.New(t, simulator.Options{Switches: switches}), t}
}

func plain(t *testing.T) project { return newProject(t, simulator.Switches{}) }

func switched(t *testing.T) project { return newProject(t, simulator.AllSwitches()) }

// bothWays runs a test with every switch of the simulator off, and on.
func bothWays(t *testing.T, test func(*testing.T, project)) {
	t.Parallel()
	for name, switches := range map[string]simulator.Switches{"default": {}, "switched": simulator.AllSwitches()} {
		t.Run(name, func(t *testing.T) { test(t, newProject(t, switches)) })
	}
}

func equal[T any](t *testing.T, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func quiet(t *testing.T, output string) {
	t.Helper()
	if _, warning, found := strings.Cut(output, "Warning:"); found {
		t.Errorf("unexpected warning:%s", warning)
	}
}

func moid(object any) string {
	doc, _ := object.(simulator.Object)
	id, _ := doc["Moid"].(string)
	return id
}

func configState(profile simulator.Object) string {
	context, _ := profile["ConfigContext"].(simulator.Object)
	state, _ := context["ConfigState"].(string)
	return state
}

// named returns the one object of a class with that name.
func (p project) named(class, name string) simulator.Object {
	p.t.Helper()
	found := p.Sim.Named(class, name)
	if found == nil {
		p.t.Fatalf("there is no %s %q", class, name)
	}
	return found
}

func (p project) profile(name string) simulator.Object {
	p.t.Helper()
	return p.named("server.Profile", name)
}

// names returns the sorted names of what a reference, or a list of them, points to.
func (p project) names(references any) string {
	members, isList := references.([]any)
	if !isList && references != nil {
		members = []any{references}
	}
	var names []string
	for _, member := range members {
		names = append(names, fmt.Sprint(p.Sim.Get(moid(member))["Name"]))
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

func (p project) hasPolicies(profile, want string) {
	p.t.Helper()
	equal(p.t, "the policies of "+profile, want, p.names(p.profile(profile)["PolicyBucket"]))
}

// hasRun checks how often the profile "web" has been deployed and rebooted.
func (p project) hasRun(deployments, reboots int) {
	p.t.Helper()
	id := moid(p.profile("web"))
	equal(p.t, "deployments and reboots", [2]int{deployments, reboots}, [2]int{p.Sim.Deployments(id), p.Sim.Reboots(id)})
}

func (p project) destroys(classes ...string) string {
	p.t.Helper()
	output := p.Must("destroy")
	for _, class := range classes {
		equal(p.t, "what is left of "+class, nil, p.Sim.All(class))
	}
	return output
}

// forgetRecords makes the state one that upstream could have written.
func (p project) forgetRecords() {
	p.t.Helper()
	var state map[string]any
	if err := json.Unmarshal([]byte(p.ReadFile("terraform.tfstate")), &state); err != nil {
		p.t.Fatal(err)
	}
	for _, resource := range state["resources"].([]any) {
		for _, instance := range resource.(map[string]any)["instances"].([]any) {
			delete(instance.(map[string]any), "private")
		}
	}
	encoded, err := json.Marshal(state)
	if err != nil {
		p.t.Fatal(err)
	}
	p.WriteFile("terraform.tfstate", string(encoded))
}

// on calls react before each request that matches, and gives the request the fault that it returns.
func (p project) on(matches func(simulator.Request) bool, react func() simulator.Fault) {
	p.Sim.SetFaults(func(_ int, r simulator.Request) simulator.Fault {
		if matches(r) {
			return react()
		}
		return simulator.NoFault
	})
}

func isMerge(r simulator.Request) bool { return strings.HasSuffix(r.Path, "/MoMergers") }

func isDeploy(r simulator.Request) bool { return r.Body["Action"] == "Deploy" }

func isWrite(r simulator.Request) bool { return r.Method != http.MethodGet }

func (p project) requests(matches func(simulator.Request) bool) []simulator.Request {
	return slices.DeleteFunc(p.Sim.Requests(), func(r simulator.Request) bool { return !matches(r) })
}

// resource returns a resource whose label is its name.
func resource(kind, name string, lines ...string) string {
	return fmt.Sprintf("resource \"intersight_%s\" %q {\n  name = %[2]q\n  %s\n}\n", kind, name, strings.Join(lines, "\n  "))
}

// refer returns a block that points to a resource, given as "ntp_policy.time".
func refer(block, address string) string {
	return fmt.Sprintf("%s {\n moid = intersight_%[2]s.moid\n object_type = intersight_%[2]s.object_type\n}", block, address)
}

func hardware(block, class, serial string) string {
	return fmt.Sprintf("%s {\n object_type = %q\n selector = \"Serial eq '%s'\"\n}", block, class, serial)
}

func attached(label string) string {
	return "src_template { moid = intersight_server_profile_template." + label + ".moid }"
}

const (
	fiAttached = `target_platform = "FIAttached"`
	deploy     = `action = "Deploy"`
	activate   = "scheduled_actions {\n action = \"Activate\"\n proceed_on_reboot = true\n}"
	syncAction = `template_actions { type = "Sync" }`
)

var (
	policies = resource("thermal_policy", "fans") + resource("ntp_policy", "time", `ntp_servers = ["a.example.com"]`)
	withFans = refer("policy_bucket", "thermal_policy.fans")
	withTime = refer("policy_bucket", "ntp_policy.time")
	onBlade  = hardware("assigned_server", "compute.Blade", "FCH26010001") + "\nserver_assignment_mode = \"Static\""
)

func template(name string, lines ...string) string {
	return resource("server_profile_template", name, append(lines, fiAttached)...)
}

func profile(name string, lines ...string) string { return resource("server_profile", name, lines...) }
