package main

import (
	"context"
	"errors"
	"fmt"

	"terraform-provider-intersight/internal/simulator"
)

// planAfter applies a configuration, and renames one of its objects behind
// Terraform's back. A plan that reports just that has really read the account.
func planAfter(ctx context.Context, p *project, config, class, name string) (job, error) {
	const newName = "renamed-elsewhere"
	if err := p.apply(ctx, config); err != nil {
		return job{}, err
	}
	moid := p.moid(class, name)
	if moid == "" {
		return job{}, fmt.Errorf("the apply made no %s named %q", class, name)
	}
	p.sim.Edit(moid, simulator.Object{"Name": newName})
	return job{command: []string{"plan"}, check: says(newName, "0 to add, 1 to change, 0 to destroy"), repeatable: true}, nil
}

func planPolicies(ctx context.Context, p *project, size int) (job, error) {
	return planAfter(ctx, p, ntpPolicies(size), ntpClass, "ntp-0")
}

func planVLANs(ctx context.Context, p *project, size int) (job, error) {
	return planAfter(ctx, p, vlans(p, size), vlanClass, "vlan-0")
}

func planBIOS(ctx context.Context, p *project, size int) (job, error) {
	return planAfter(ctx, p, biosPolicies(size), biosClass, "bios-0")
}

// planInCrowd has the managed objects come last among many of their class.
func planInCrowd(ctx context.Context, p *project, size int) (job, error) {
	const managed = 20
	p.seed(ntpClass, "other", max(size-managed, 0), nil)
	return planPolicies(ctx, p, managed)
}

func refreshMixed(ctx context.Context, p *project, size int) (job, error) {
	const description = "edited elsewhere"
	if err := p.apply(ctx, mixedPolicies(size)); err != nil {
		return job{}, err
	}
	edited := p.sim.All(ntpClass)
	for _, policy := range edited {
		p.sim.Edit(policy["Moid"].(string), simulator.Object{"Description": description})
	}
	return job{command: []string{"plan", "-refresh-only"}, repeatable: true, check: func(output string) error {
		return errors.Join(occurs(output, "Refreshing state...", size), occurs(output, description, len(edited)))
	}}, nil
}

func validateMixed(_ context.Context, p *project, size int) (job, error) {
	return job{command: []string{"validate"}, check: says("The configuration is valid"), repeatable: true}, p.write(mixedPolicies(size))
}

// listServers reads copies of one of the simulator's blades.
func listServers(_ context.Context, p *project, size int) (job, error) {
	const class, model = "compute.PhysicalSummary", "UCSX-410C-M7"
	server := p.sim.Named(class, "ucs-1-1")
	delete(server, "Moid")
	server["Model"] = model
	for i := range size {
		server["Name"], server["Serial"] = fmt.Sprintf("server-%d", i), fmt.Sprintf("FLM%08d", i)
		p.sim.Seed(class, server)
	}
	return job{command: []string{"plan"}, check: says(fmt.Sprintf("servers = %d\n", size)), repeatable: true}, p.write(fmt.Sprintf(`
data "intersight_compute_physical_summary" "all" {
  model = %q
}
output "servers" {
  value = length(toset(data.intersight_compute_physical_summary.all.results[*].serial))
}
`, model))
}
