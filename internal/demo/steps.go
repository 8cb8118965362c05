package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"terraform-provider-intersight/internal/release"
	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/terraform"
)

const (
	configFile   = "main.tf"
	profileClass = "server.Profile"
	thermalClass = "thermal.Policy"
)

var (
	otherPolicies = []string{"access.Policy", "boot.PrecisionPolicy"}
	thermalBlock  = regexp.MustCompile(`  policy_bucket \{\n +object_type = "thermal.Policy"\n[^}]*\}\n`)
	// highlights are the lines of Terraform's output that are worth showing.
	highlights = regexp.MustCompile(`(?m)^(- Installing|\S+: \w+ complete|Warning: Applying|No changes\.|(Apply|Destroy) complete!).*`)
)

type demo struct {
	terraform.Workspace
	sim    *simulator.Server
	config string
	out    io.Writer
}

type step struct {
	title string
	run   func(context.Context) error
}

func (d *demo) steps() []step {
	return []step{
		{"Build the provider and install it from a temporary mirror", d.install},
		{"Apply", d.create},
		{"Plan again", d.planNothing},
		{"Remove the thermal policy from the template, keep the policy, and apply", d.detach},
		{"Plan again", d.planNothing},
		{"Destroy", d.destroy},
	}
}

func (d *demo) install(ctx context.Context) error {
	mirror := filepath.Join(d.Dir, "mirror")
	if _, err := release.Mirror(mirror).Install(ctx); err != nil {
		return err
	}
	if err := errors.Join(d.UseMirror(mirror), d.Save(configFile, d.config)); err != nil {
		return err
	}
	return d.terraform(ctx, "init")
}

func (d *demo) create(ctx context.Context) error {
	if err := d.terraform(ctx, "apply"); err != nil {
		return err
	}
	return d.profileHas(slices.Concat(otherPolicies, []string{thermalClass}))
}

// planNothing relies on the exit code, which is 2 for a plan with changes.
func (d *demo) planNothing(ctx context.Context) error {
	return d.terraform(ctx, "plan", "-detailed-exitcode")
}

func (d *demo) detach(ctx context.Context) error {
	for line := range strings.Lines(thermalBlock.FindString(d.config)) {
		fmt.Fprint(d.out, "   -", line)
	}
	if err := d.Save(configFile, thermalBlock.ReplaceAllString(d.config, "")); err != nil {
		return err
	}
	if err := d.terraform(ctx, "apply"); err != nil {
		return err
	}
	if len(d.sim.All(thermalClass)) == 0 {
		return errors.New("the thermal policy is gone")
	}
	return d.profileHas(otherPolicies)
}

func (d *demo) destroy(ctx context.Context) error {
	if err := d.terraform(ctx, "destroy"); err != nil {
		return err
	}
	for _, class := range slices.Concat(otherPolicies, []string{thermalClass, profileClass, "server.ProfileTemplate", "ippool.Pool", "uuidpool.Pool"}) {
		if len(d.sim.All(class)) > 0 {
			return fmt.Errorf("the account still has a %s", class)
		}
	}
	fmt.Fprintln(d.out, "   Checked in Intersight: nothing is left.")
	return nil
}

func (d *demo) terraform(ctx context.Context, command string, args ...string) error {
	fmt.Fprintln(d.out, "   $ terraform", command)
	output, err := d.Do(ctx, command, args...)
	if err != nil {
		return err
	}
	for _, line := range highlights.FindAllString(output, -1) {
		line, _, _ = strings.Cut(line, " after ")
		fmt.Fprintln(d.out, "    ", line)
	}
	return nil
}

// profileHas checks the classes in the profile's bucket, as the server has it.
func (d *demo) profileHas(want []string) error {
	bucket, _ := d.sim.Named(profileClass, "demo-web-1")["PolicyBucket"].([]any)
	var got []string
	for _, policy := range bucket {
		got = append(got, fmt.Sprint(policy.(simulator.Object)["ObjectType"]))
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		return fmt.Errorf("the profile has the policies %v, not %v", got, want)
	}
	fmt.Fprintf(d.out, "   Checked in Intersight: the profile has %s.\n", strings.Join(got, ", "))
	return nil
}
