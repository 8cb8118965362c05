package provider_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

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

// logOf applies a configuration, and returns the provider's log.
func logOf(t *testing.T, config string) string {
	path := filepath.Join(t.TempDir(), "log")
	t.Setenv("TF_LOG_PROVIDER", "TRACE")
	t.Setenv("TF_ACC_LOG_PATH", path)
	tftest.New(t, simulator.Options{Step: 100 * time.Millisecond}).Write(config).Must("apply")
	logged, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(logged)
}

func TestTheLogShowsRequestsAndProgressWithoutSecrets(t *testing.T) {
	logged := logOf(t, resource("smtp_policy", home, `auth_password = "hunter-one"`)+
		resource("snmp_policy", home, `additional_properties = jsonencode({ TrapCommunity = "hunter-two" })`)+
		resource("server_profile", home, `target_platform = "FIAttached"`, `assigned_server { moid = "ucs-1-1" }`, `action = "Deploy"`))
	tftest.Says(t, logged, "/api/v1/smtp/Policies", "AuthPassword", "TrapCommunity", "Profile progress", "Workflow progress")
	lacks(t, logged, "hunter-", "signature=")
}
