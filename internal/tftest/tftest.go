// Package tftest runs the real Terraform in tests, against the provider in the
// test's own process and a simulator.
package tftest

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	tfjson "github.com/hashicorp/terraform-json"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/terraform"
)

// A Project is a Terraform working directory with an account of its own.
type Project struct {
	terraform.Workspace
	Sim *simulator.Server
	// Settings is added to the provider block by Write.
	Settings string
	t        *testing.T
}

// Simulator starts a simulator for the length of the test.
func Simulator(t *testing.T, options simulator.Options) *simulator.Server {
	t.Helper()
	log.SetOutput(io.Discard) // the SDK logs each suppressed diff
	sim, err := simulator.Start(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(sim.Close)
	return sim
}

// ProviderBlock configures the provider for a simulator.
func ProviderBlock(sim *simulator.Server, settings string) string {
	return fmt.Sprintf("provider \"intersight\" {\n  endpoint = %q\n  apikey = %q\n  secretkey = %q\n  ca_file = %q\n%s\n}\n",
		sim.URL, sim.KeyID, sim.KeyFile, sim.CAFile, settings)
}

// New returns an empty project.
func New(t *testing.T, options simulator.Options) *Project {
	t.Helper()
	p := &Project{t: t, Sim: Simulator(t, options), Workspace: terraform.Workspace{Dir: t.TempDir()}}
	if err := p.Configure(""); err != nil {
		t.Fatal(err)
	}
	p.Env["TF_REATTACH_PROVIDERS"] = serve(t, p.Dir)
	return p
}

// Write replaces the configuration, which needs no terraform or provider block.
func (p *Project) Write(config string) *Project {
	p.t.Helper()
	p.WriteFile("main.tf", terraform.RequiredProviders+ProviderBlock(p.Sim, p.Settings)+config)
	return p
}

// Copy makes a directory of examples the configuration. It must have no provider block.
func (p *Project) Copy(dir string) *Project {
	p.t.Helper()
	if err := os.CopyFS(p.Dir, os.DirFS(dir)); err != nil {
		p.t.Fatal(err)
	}
	account := ProviderBlock(p.Sim, p.Settings)
	if !strings.Contains(contents(p.Dir), "required_providers") {
		account += terraform.RequiredProviders
	}
	p.WriteFile("account.tf", account)
	return p
}

// WriteFile writes a file of the project.
func (p *Project) WriteFile(name, content string) {
	p.t.Helper()
	if err := p.Save(name, content); err != nil {
		p.t.Fatal(err)
	}
}

// ReadFile returns a file of the project.
func (p *Project) ReadFile(name string) string {
	p.t.Helper()
	content, err := os.ReadFile(filepath.Join(p.Dir, name))
	if err != nil {
		p.t.Fatal(err)
	}
	return string(content)
}

// Try runs a command. Its output comes on one line, since Terraform wraps messages.
func (p *Project) Try(ctx context.Context, command string, args ...string) (string, error) {
	output, err := p.Run(ctx, terraform.Unattended(command, args...)...)
	return strings.Join(strings.Fields(output), " "), err
}

// Must runs a command that has to succeed.
func (p *Project) Must(command string, args ...string) string {
	p.t.Helper()
	output, err := p.Try(p.t.Context(), command, args...)
	if err != nil {
		p.t.Fatalf("terraform %s: %v\n%s", command, err, output)
	}
	return output
}

// Fails runs a command that has to fail, saying all of the phrases.
func (p *Project) Fails(command string, phrases ...string) string {
	p.t.Helper()
	output, err := p.Try(p.t.Context(), command)
	if err == nil {
		p.t.Fatalf("terraform %s succeeded:\n%s", command, output)
	}
	Says(p.t, output, phrases...)
	return output
}

// Says checks that the output has all of the phrases.
func Says(t *testing.T, output string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(output, phrase) {
			t.Errorf("the output lacks %q:\n%s", phrase, output)
		}
	}
}

// Settle applies, checks that the next plan is empty, and returns the output of the apply.
func (p *Project) Settle(args ...string) string {
	p.t.Helper()
	output := p.Must("apply", args...)
	p.NoChanges(args...)
	return output
}

// NoChanges checks that the plan is empty, and returns its output.
func (p *Project) NoChanges(args ...string) string {
	p.t.Helper()
	output := p.Must("plan", args...)
	if !strings.Contains(output, "No changes.") {
		p.t.Fatalf("the plan is not empty:\n%s", output)
	}
	return output
}

// Changes is a plan by resource address: "create", "delete", "replace", or the
// attributes that an update changes, sorted and joined by spaces.
type Changes map[string]string

// Plans checks the plan, and returns its output.
func (p *Project) Plans(want Changes, args ...string) string {
	p.t.Helper()
	output := p.Must("plan", append([]string{"-out=plan"}, args...)...)
	var plan tfjson.Plan
	p.show(&plan, "plan")
	got := Changes{}
	for _, resource := range plan.ResourceChanges {
		if summary := summarise(resource.Change); summary != "" {
			got[resource.Address] = summary
		}
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		p.t.Fatalf("plan (-want +got):\n%s\n%s", diff, output)
	}
	return output
}

// State returns the attributes of each resource and data source, by address.
func (p *Project) State() map[string]map[string]any {
	p.t.Helper()
	var state tfjson.State
	p.show(&state)
	attributes := map[string]map[string]any{}
	if state.Values != nil {
		for _, resource := range state.Values.RootModule.Resources {
			attributes[resource.Address] = resource.AttributeValues
		}
	}
	return attributes
}

func (p *Project) show(into json.Unmarshaler, args ...string) {
	p.t.Helper()
	output, err := p.Run(p.t.Context(), append([]string{"show", "-json"}, args...)...)
	if err == nil {
		err = json.Unmarshal([]byte(output), into)
	}
	if err != nil {
		p.t.Fatalf("terraform show: %v\n%s", err, output)
	}
}
