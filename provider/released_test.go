package provider_test

import (
	"os"
	"path/filepath"
	"testing"
)

// Each file in testdata/states was written by a release, from that directory's
// configuration. They are never rewritten: a later release has to open them.
func TestReleasedStatesKeepTheirMeaning(t *testing.T) {
	config, err := os.ReadFile("testdata/states/main.tf")
	states, _ := filepath.Glob("testdata/states/*.json")
	if err != nil || len(states) == 0 {
		t.Fatal("no states: ", err)
	}
	for _, path := range states {
		t.Run(filepath.Base(path), func(t *testing.T) {
			p := newProject(t)
			state, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			p.WriteFile("terraform.tfstate", string(state))
			p.Write(string(config)).NoChanges("-refresh=false")
			p.Plans(changes{template: "policy_bucket", "intersight_boot_precision_policy.a": "boot_devices"}, "-refresh=false", "-var=trimmed=true")
		})
	}
}
