package overlay_test

import (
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
