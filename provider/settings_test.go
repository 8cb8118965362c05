package provider_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/terraform"
	"terraform-provider-intersight/internal/tftest"
)

// The provider runs in this process, so these tests set its environment and cannot be parallel.
func lookUpWith(t *testing.T, p *tftest.Project, settings ...string) *tftest.Project {
	t.Helper()
	p.WriteFile("main.tf", terraform.RequiredProviders+block(`provider "intersight"`, settings...)+"\n"+query("organization_organization", "a", `name = "default"`))
	return p
}

func TestSettingsComeFromTheEnvironment(t *testing.T) {
	p := tftest.New(t, simulator.Options{})
	for name, value := range p.Sim.Env() {
		t.Setenv(name, value)
	}
	lookUpWith(t, p).Must("plan")
	lookUpWith(t, p, fmt.Sprintf("client_id = %q\nclient_secret = %q", p.Sim.ClientID, p.Sim.ClientSecret)).Must("plan")
	lookUpWith(t, p, fmt.Sprintf("endpoint = %q\nsecretkey = file(%q)", p.Sim.URL[len("https://"):], p.Sim.KeyFile)).Must("plan")
	lookUpWith(t, p, `request_timeout = "soon"`).Fails("plan", "request_timeout must be a duration")

	t.Setenv("INTERSIGHT_CA_FILE", "")
	lookUpWith(t, p).Fails("plan", "ca_file", "insecure")
	t.Setenv("INTERSIGHT_INSECURE", "true")
	p.Must("plan")
}

func TestTheLogShowsRequestsWithoutSecrets(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	t.Setenv("TF_LOG_PROVIDER", "TRACE")
	t.Setenv("TF_ACC_LOG_PATH", path)
	p := tftest.New(t, simulator.Options{})
	p.Write(resource("smtp_policy", home, `auth_password = "hunter-one"`) +
		resource("snmp_policy", home, `additional_properties = jsonencode({ TrapCommunity = "hunter-two" })`)).Must("apply")
	logged, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	tftest.Says(t, string(logged), "/api/v1/smtp/Policies", "AuthPassword", "TrapCommunity")
	lacks(t, string(logged), "hunter-", "signature=")
}
