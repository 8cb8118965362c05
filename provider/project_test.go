package provider_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/tftest"
)

type changes = tftest.Changes

// home puts a resource in the default organization.
const home = `organization { moid = "default" }`

func newProject(t *testing.T) *tftest.Project {
	t.Parallel()
	return tftest.New(t, simulator.Options{})
}

// bothWays runs a test with the simulator's switches off, and on.
func bothWays(t *testing.T, test func(*testing.T, *tftest.Project)) {
	t.Parallel()
	for name, switches := range map[string]simulator.Switches{"off": {}, "on": simulator.AllSwitches()} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, tftest.New(t, simulator.Options{Switches: switches}))
		})
	}
}

// resource writes a resource that is named "a" in Terraform and in Intersight.
func resource(typeName string, lines ...string) string { return named(typeName, "a", lines...) }

func named(typeName, name string, lines ...string) string {
	return fmt.Sprintf("resource \"intersight_%s\" %q {\nname = %[2]q\n%s\n}\n", typeName, name, strings.Join(lines, "\n"))
}

func block(name string, lines ...string) string {
	return name + " {\n" + strings.Join(lines, "\n") + "\n}"
}

func moidOf(doc object) string {
	moid, _ := doc["Moid"].(string)
	return moid
}

// seedNamed makes an object in the default organization.
func seedNamed(sim *simulator.Server, class, name string) string {
	organization := simulator.Ref("organization.Organization", moidOf(sim.Named("organization.Organization", "default")))
	return sim.Seed(class, object{"Name": name, "Organization": organization})
}

// lastWrite returns the body of the last create or update, less the type that every body has.
func lastWrite(sim *simulator.Server) object {
	for _, request := range slices.Backward(sim.Requests()) {
		if request.Method == http.MethodPost || request.Method == http.MethodPatch {
			delete(request.Body, "ClassId")
			delete(request.Body, "ObjectType")
			return request.Body
		}
	}
	return nil
}

// pick follows a dotted path, which reaches into every member of a list.
func pick(value any, path string) any {
	key, rest, _ := strings.Cut(path, ".")
	switch value := value.(type) {
	case []any:
		picked := []any{}
		for _, member := range value {
			picked = append(picked, pick(member, path))
		}
		return picked
	case object:
		if key != "" {
			return pick(value[key], rest)
		}
	}
	return value
}

// isJSON checks a value against JSON text.
func isJSON(t *testing.T, got any, want string) {
	t.Helper()
	var wanted, found any
	encoded, _ := json.Marshal(got)
	if err := json.Unmarshal([]byte(want), &wanted); err != nil || json.Unmarshal(encoded, &found) != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(wanted, found); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// editState rewrites each instance in the state file.
func editState(t *testing.T, p *tftest.Project, edit func(typeName string, instance, attributes object)) {
	t.Helper()
	var state object
	if err := json.Unmarshal([]byte(p.ReadFile("terraform.tfstate")), &state); err != nil {
		t.Fatal(err)
	}
	for _, resource := range state["resources"].([]any) {
		for _, instance := range resource.(object)["instances"].([]any) {
			edit(resource.(object)["type"].(string), instance.(object), instance.(object)["attributes"].(object))
		}
	}
	encoded, _ := json.Marshal(state)
	p.WriteFile("terraform.tfstate", string(encoded))
}

// dropRecords makes the state one that upstream could have written.
func dropRecords(t *testing.T, p *tftest.Project) {
	t.Helper()
	editState(t, p, func(_ string, instance, _ object) { delete(instance, "private") })
}

func lacks(t *testing.T, output string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(output, phrase) {
			t.Errorf("the output has %q:\n%s", phrase, output)
		}
	}
}
