package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// A fault is one that upstream's users report from the real service. If
// upstream shows it on the simulator too, the simulator is faithful in that.
type fault struct {
	title  string
	config string
	// edited is applied second, in place of config, if it is set.
	edited string
	shows  func(p *project, replanned changes) bool
}

var faults = []fault{
	{
		title: "a reference by selector never settles",
		config: one("uuidpool_pool", "uuids", `prefix = "000025B5-0000-0000"`+"\n") + one("server_profile", "selector", `
  target_platform   = "FIAttached"
  uuid_address_type = "POOL"
  uuid_pool {
    object_type = "uuidpool.Pool"
    selector    = "Name eq '${intersight_uuidpool_pool.uuids.name}'"
  }
`),
		shows: neverSettles("intersight_server_profile.selector"),
	},
	{
		title: "a merger runs again at every apply",
		config: template("merged", thermalBucket) + one("server_profile", "merged", "") +
			"resource \"intersight_bulk_mo_merger\" \"merger\" {\n  merge_action = \"Merge\"\n" +
			reference("sources", templateClass, "intersight_server_profile_template.merged.moid") +
			reference("targets", profileClass, "intersight_server_profile.merged.moid") + "}\n",
		shows: neverSettles("intersight_bulk_mo_merger.merger"),
	},
	{
		title:  "a profile gets no policies from its src_template",
		config: template("derived", thermalBucket) + derivedProfile("derived"),
		shows:  lacksPolicies("derived"),
	},
	{
		title:  "a policy added to a template does not reach its profiles",
		config: template("grown", "") + derivedProfile("grown"),
		edited: template("grown", thermalBucket) + derivedProfile("grown"),
		shows:  lacksPolicies("grown"),
	},
	{
		title:  "removing the last policy_bucket block detaches nothing",
		config: template("emptied", thermalBucket),
		edited: template("emptied", ""),
		shows:  func(p *project, _ changes) bool { return hasPolicies(p.sim.Named(templateClass, "emptied")) },
	},
	{
		title:  "removing src_template does not detach the profile",
		config: template("detached", "") + derivedProfile("detached"),
		edited: template("detached", "") + one("server_profile", "detached", ""),
		shows:  func(p *project, _ changes) bool { return p.sim.Named(profileClass, "detached")["SrcTemplate"] != nil },
	},
}

// derivedProfile returns a profile of the template that has its name.
func derivedProfile(name string) string {
	return one("server_profile", name, reference("src_template", templateClass, "intersight_server_profile_template."+name+".moid"))
}

func neverSettles(address string) func(*project, changes) bool {
	return func(_ *project, replanned changes) bool {
		return slices.ContainsFunc(replanned, func(change string) bool { return strings.HasPrefix(change, address+" ") })
	}
}

func lacksPolicies(profile string) func(*project, changes) bool {
	return func(p *project, _ changes) bool { return !hasPolicies(p.sim.Named(profileClass, profile)) }
}

// compareFaults expects every fault of upstream, and none of this provider.
func (l *lab) compareFaults(ctx context.Context, out io.Writer) error {
	theirs, err := l.provoke(ctx, l.peer)
	if err != nil {
		return fmt.Errorf("faults, upstream: %w", err)
	}
	ours, err := l.provoke(ctx, l.ours)
	if err != nil {
		return fmt.Errorf("faults, ours: %w", err)
	}
	word := map[bool]string{true: "shows it", false: "no"}
	fmt.Fprint(out, row("reported fault", "upstream", "this provider"), row("---", "---", "---"))
	for i, f := range faults {
		fmt.Fprint(out, row(f.title, word[theirs[i]], word[ours[i]]))
		if !theirs[i] {
			err = errors.Join(err, fmt.Errorf("upstream does not show that %s", f.title))
		}
		if ours[i] {
			err = errors.Join(err, fmt.Errorf("with this provider, %s", f.title))
		}
	}
	fmt.Fprintln(out)
	return err
}

// provoke reports which faults show. They share one configuration, since each of upstream's commands takes seconds.
func (l *lab) provoke(ctx context.Context, provider *provider) ([]bool, error) {
	p, err := l.start(ctx, provider, 0)
	if err != nil {
		return nil, err
	}
	defer p.close()
	first := thermalPolicy("Balanced", "")
	second := first
	for _, f := range faults {
		first += f.config
		second += cmp.Or(f.edited, f.config)
	}
	if err := p.apply(ctx, first); err != nil {
		return nil, err
	}
	plan, err := p.Do(ctx, "plan")
	if err != nil {
		return nil, err
	}
	if err := p.apply(ctx, second); err != nil {
		return nil, err
	}
	shown := make([]bool, len(faults))
	for i, f := range faults {
		shown[i] = f.shows(p, parsePlan(plan))
	}
	return shown, nil
}
