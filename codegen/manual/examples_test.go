package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/hashicorp/hcl/v2/hclwrite"
	tfjson "github.com/hashicorp/terraform-json"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-testing/config"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/plancheck"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/terraform"
	"terraform-provider-intersight/internal/tftest"
	"terraform-provider-intersight/provider/tables"
)

// simulatorOnly are the examples that need hardware, or make what outlives them.
var simulatorOnly = []string{
	"intersight_appliance_device_claim", "intersight_asset_device_claim", "intersight_bulk_mo_cloner",
	"intersight_chassis_profile", "intersight_fabric_switch_profile", "intersight_os_install", "intersight_server_profile",
}

// TestAccExamples applies the handwritten examples, checks that the next plan is
// empty, imports their resources and destroys them. It runs on the simulator, or
// with TF_ACC=1 on the account whose credentials are in the environment.
//
// The examples share one configuration, since starting Terraform is most of the time.
func TestAccExamples(t *testing.T) {
	m := loaded(t)
	useTerraform(t)
	live := os.Getenv(resource.EnvTfAcc) != "" && os.Getenv("INTERSIGHT_API_KEY")+os.Getenv("INTERSIGHT_CLIENT_ID") != ""
	var all, imports string
	if !live {
		all = tftest.ProviderBlock(tftest.Simulator(t, simulator.Options{}), "")
	}
	for s, example := range m.examples {
		if live && s.kind == resources && slices.Contains(simulatorOnly, s.class.TypeName) {
			t.Logf("skipping the example of %s, which runs only on the simulator", s.class.TypeName)
			continue
		}
		all += withOwnNames(withOwnLabels(s, example))
		imports += m.importBlock(s)
	}
	variables := config.Variables{}
	for _, match := range regexp.MustCompile(`variable "(\w+)"`).FindAllStringSubmatch(all, -1) {
		variables[match[1]] = config.StringVariable("Tf9_" + rand.Text()[:12])
	}
	resource.UnitTest(t, resource.TestCase{
		ProtoV5ProviderFactories: map[string]func() (tfprotov5.ProviderServer, error){
			"intersight": func() (tfprotov5.ProviderServer, error) { return tftest.Provider(func() string { return all }), nil }, //nolint:unparam // the library sets the signature
		},
		Steps: []resource.TestStep{{
			Config: all, ConfigVariables: variables,
			ConfigPlanChecks: resource.ConfigPlanChecks{PreApply: []plancheck.PlanCheck{planCheck(takesNothingOver)}},
		}, {
			Config: all + imports, ConfigVariables: variables, PlanOnly: true, ExpectNonEmptyPlan: true,
			ConfigPlanChecks: resource.ConfigPlanChecks{PostApplyPostRefresh: []plancheck.PlanCheck{planCheck(m.importsMatch)}},
		}},
	})
}

var label = regexp.MustCompile(`(intersight_\w+" "|intersight_\w+\.|variable "|var\.|output ")(\w+)`)

// withOwnLabels lets an example stand beside the others, and names it in every error.
func withOwnLabels(s subject, example string) string {
	return label.ReplaceAllString(example, "${1}${2}"+labelSuffix(s)) + "\n"
}

func labelSuffix(s subject) string { return "_of_" + s.keyword + "_" + s.class.TypeName }

const testPrefix = "tfacc"

// withOwnNames gives the example's objects names that no account has. A create
// would take over a namesake, and the test would then destroy it.
func withOwnNames(example string) string {
	return strings.ReplaceAll(example, `"example-`, `"`+testPrefix+strings.ToLower(rand.Text()[:7])+"-")
}

// importBlock imports the example's resource a second time, by name where its page says that it can.
func (m *manual) importBlock(s subject) string {
	if s.kind != resources || !m.engine.DescribeResource(s.class).Importable {
		return ""
	}
	original := s.class.TypeName + ".example" + labelSuffix(s)
	id := original + ".id"
	if m.engine.DescribeResource(s.class).ImportableByName {
		id = `"default/${` + original + `.name}"`
	}
	return fmt.Sprintf("import {\n to = %[1]s.imported\n id = %[2]s\n}\nresource %[1]q \"imported\" {}\n", s.class.TypeName, id)
}

type planCheck func(*tfjson.Plan) error

func (check planCheck) CheckPlan(_ context.Context, req plancheck.CheckPlanRequest, resp *plancheck.CheckPlanResponse) {
	resp.Error = check(req.Plan)
}

// takesNothingOver stops the test before it applies a name that a real object could have.
func takesNothingOver(plan *tfjson.Plan) error {
	var problems []error
	for _, change := range plan.ResourceChanges {
		class := classOfType(change.Type)
		after, _ := change.Change.After.(map[string]any)
		name, named := after["name"].(string)
		placed := class.Property("Organization") != nil || class.Property("Catalog") != nil || class.Name == "organization.Organization"
		if change.Change.Actions.Create() && named && placed && !strings.HasPrefix(name, testPrefix) {
			problems = append(problems, fmt.Errorf(`%s could take over a real object: its name must begin with "example-"`, change.Address))
		}
	}
	return errors.Join(problems...)
}

// importsMatch compares each imported object with the state of the resource that made it.
func (m *manual) importsMatch(plan *tfjson.Plan) error {
	states := map[string]any{}
	for _, change := range plan.ResourceChanges {
		states[change.Address] = change.Change.Before
	}
	var problems []error
	for s := range m.examples {
		original, applied := states[s.class.TypeName+".example"+labelSuffix(s)]
		if !applied || m.importBlock(s) == "" {
			continue
		}
		if diff := cmp.Diff(original, states[s.class.TypeName+".imported"], m.ignoreAsWritten(s.class)); diff != "" {
			problems = append(problems, fmt.Errorf("importing %s (-applied +imported):\n%s", s.class.TypeName, diff))
		}
	}
	return errors.Join(problems...)
}

// ignoreAsWritten leaves out what state has from the configuration, which an import cannot know.
func (m *manual) ignoreAsWritten(class *tables.Class) cmp.Option {
	added := m.engine.DescribeResource(class).Added
	return cmpopts.IgnoreMapEntries(func(key string, _ any) bool {
		return added[key] != nil || key == "selector" || key == "additional_properties" || strings.Contains(key, "password") || key == "security_token"
	})
}

// useTerraform has terraform-plugin-testing run the binary that the other tests do.
func useTerraform(t *testing.T) {
	t.Helper()
	binary, err := terraform.Binary()
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("TF_ACC_TERRAFORM_PATH", binary)
	if strings.HasPrefix(filepath.Base(binary), "tofu") {
		t.Setenv("TF_ACC_PROVIDER_HOST", "registry.opentofu.org")
		t.Setenv("TF_ACC_PROVIDER_NAMESPACE", "hashicorp")
	}
}

func TestPageExamplesValidate(t *testing.T) {
	m := loaded(t)
	var all strings.Builder
	for _, k := range kinds {
		for _, class := range k.classes() {
			s := subject{k, class}
			example, _ := m.example(s)
			if string(hclwrite.Format([]byte(example))) != example {
				t.Errorf("the example of %s %s needs terraform fmt", k.keyword, class.TypeName)
			}
			all.WriteString(withOwnLabels(s, example))
		}
	}
	output := tftest.New(t, simulator.Options{NoInventory: true}).Write(all.String()).Must("validate")
	tftest.Says(t, output, "The configuration is valid.") // with warnings, it says "valid, but"
}
