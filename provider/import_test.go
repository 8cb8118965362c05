package provider_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"terraform-provider-intersight/internal/tftest"
)

func TestImportByMoidOrName(t *testing.T) {
	p := newProject(t)
	moid := seedNamed(p.Sim, "ntp.Policy", "a")
	p.Sim.Seed("ntp.Policy", object{"Name": "a"})
	p.Write(resource("ntp_policy", `organization { selector = "Name eq 'default'" }`))
	for id, problem := range map[string]string{
		"default/O'Neil": "matches no ntp.Policy", "nowhere/a": `"nowhere" matches no organization`, "/a": "must be a Moid, or organization/name",
		"0123456789abcdef01234567": "barcelona_request_object_does_not_exist", "a?$top=1": "barcelona_request_object_does_not_exist",
	} {
		output, _ := p.Try(t.Context(), "import", "intersight_ntp_policy.a", id)
		tftest.Says(t, output, problem)
	}
	for _, id := range []string{moid, "default/a"} {
		p.Must("import", "intersight_ntp_policy.a", id)
		p.NoChanges()
		isJSON(t, p.State()["intersight_ntp_policy.a"]["id"], `"`+moid+`"`)
		forgetState(t, p)
	}
}

func forgetState(t *testing.T, p *tftest.Project) {
	if err := os.Remove(filepath.Join(p.Dir, "terraform.tfstate")); err != nil {
		t.Fatal(err)
	}
}

func TestGeneratedConfigurationPlansEmpty(t *testing.T) {
	bothWays(t, func(t *testing.T, p *tftest.Project) {
		p.Copy("../examples/ucs-domain").Must("apply", "-var=servers=1")
		var imports string
		seen := map[string]bool{}
		for address, attributes := range p.State() {
			if typeName, _, _ := strings.Cut(address, "."); typeName != "data" && !seen[typeName] {
				seen[typeName] = true
				imports += fmt.Sprintf("import {\nto = %s.a\nid = %q\n}\n", typeName, attributes["id"])
			}
		}
		files, _ := filepath.Glob(filepath.Join(p.Dir, "*.tf"))
		for _, file := range files {
			p.WriteFile(filepath.Base(file), "")
		}
		forgetState(t, p)
		nothing := fmt.Sprintf("%d to import, 0 to add, 0 to change, 0 to destroy", len(seen))
		tftest.Says(t, p.Write(imports).Must("plan", "-generate-config-out=generated.tf"), nothing)
		p.Must("validate")
		tftest.Says(t, p.Settle(), nothing)
	})
}
