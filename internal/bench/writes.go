package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"terraform-provider-intersight/internal/simulator"
)

func createVLANs(_ context.Context, p *project, size int) (job, error) {
	return job{command: []string{"apply"}, check: func(string) error { return p.holds(size, vlanClass, "vlan") }}, p.write(vlans(p, size))
}

func destroyVLANs(ctx context.Context, p *project, size int) (job, error) {
	return job{command: []string{"destroy"}, check: func(output string) error {
		return errors.Join(says(fmt.Sprintf(" %d destroyed", size))(output), p.holds(0, vlanClass, "vlan"))
	}}, p.apply(ctx, vlans(p, size))
}

func createBIOS(_ context.Context, p *project, size int) (job, error) {
	tokens := biosTokens()
	return job{command: []string{"apply"}, check: func(string) error {
		return p.holdsWhere(size, biosClass, func(policy simulator.Object) bool {
			for token, value := range tokens {
				if policy[token.Name] != value {
					return false
				}
			}
			return true
		})
	}}, p.write(biosPolicies(size))
}

func importPolicies(_ context.Context, p *project, size int) (job, error) {
	config := ntpPolicies(size)
	for i, moid := range p.seed(ntpClass, "ntp", size, simulator.Object{"Enabled": true, "NtpServers": []any{ntpServer}}) {
		config += fmt.Sprintf("import {\n  to = intersight_ntp_policy.all[%d]\n  id = %q\n}\n", i, moid)
	}
	return job{command: []string{"apply"}, check: says(fmt.Sprintf(" %d imported, 0 added", size))}, p.write(config)
}

// attachPolicy attaches from the policy's side.
func attachPolicy(_ context.Context, p *project, size int) (job, error) {
	var profiles strings.Builder
	for _, moid := range p.seed(profileClass, "profile", size, nil) {
		profiles.WriteString(reference("profiles", profileClass, strconv.Quote(moid)))
	}
	return job{command: []string{"apply"}, check: func(string) error {
		return p.holdsWhere(size, profileClass, hasPolicies)
	}}, p.write(thermalPolicy("Balanced", profiles.String()))
}

// changeAttachedPolicy edits a policy that is in the profiles' buckets, and so comes back with all of them listed.
func changeAttachedPolicy(ctx context.Context, p *project, size int) (job, error) {
	const mode = "HighPower"
	if err := p.apply(ctx, thermalPolicy("Balanced", "")); err != nil {
		return job{}, err
	}
	policy := p.moid(thermalClass, "thermal")
	p.seed(profileClass, "profile", size, simulator.Object{"PolicyBucket": []any{simulator.Ref(thermalClass, policy)}})
	return job{command: []string{"apply"}, check: func(string) error {
		return p.holdsWhere(1, thermalClass, func(policy simulator.Object) bool {
			profiles, _ := policy["Profiles"].([]any)
			return policy["FanControlMode"] == mode && len(profiles) == size
		})
	}}, p.write(thermalPolicy(mode, ""))
}

// syncTemplate adds a policy to the template of profiles that Terraform does not manage.
func syncTemplate(ctx context.Context, p *project, size int) (job, error) {
	if err := p.apply(ctx, thermalPolicy("Balanced", "")+template("template", "")); err != nil {
		return job{}, err
	}
	p.seed(profileClass, "profile", size, simulator.Object{"SrcTemplate": simulator.Ref(templateClass, p.moid(templateClass, "template"))})
	return job{command: []string{"apply"}, check: func(string) error {
		return p.holdsWhere(size, profileClass, hasPolicies)
	}}, p.write(thermalPolicy("Balanced", "") + template("template", thermalBucket))
}
