package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"strings"
	"time"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/terraform"
)

// A project is a working directory with an account of its own.
type project struct {
	terraform.Workspace
	sim *simulator.Server
}

func (l *lab) newProject(latency time.Duration) (*project, error) {
	dir, err := os.MkdirTemp(l.dir, "project-")
	if err != nil {
		return nil, err
	}
	sim, err := simulator.Start(simulator.Options{Latency: latency})
	if err != nil {
		return nil, err
	}
	return &project{terraform.Workspace{Dir: dir, Env: sim.Env()}, sim}, nil
}

// start returns an empty project in which the provider is installed.
func (l *lab) start(ctx context.Context, provider *provider, latency time.Duration) (*project, error) {
	p, err := l.newProject(latency)
	if err != nil {
		return nil, err
	}
	if err = p.write(""); err == nil {
		err = p.use(ctx, provider)
	}
	if err != nil {
		p.close()
		return nil, err
	}
	return p, nil
}

func (p *project) close() {
	p.sim.Close()
	_ = os.RemoveAll(p.Dir)
}

// use installs a provider as users do. That writes a lock file, against which
// every later command checks the binary.
func (p *project) use(ctx context.Context, provider *provider) error {
	if err := p.UseMirror(string(provider.mirror)); err != nil {
		return err
	}
	_, err := p.Do(ctx, "init", "-upgrade")
	return err
}

// write replaces the configuration, in which local.organization is the Moid of "default".
func (p *project) write(config string) error {
	return p.Save("main.tf", terraform.RequiredProviders+p.providerBlock()+
		fmt.Sprintf("locals {\n  organization = %q\n}\n", p.organization()["Moid"])+config)
}

// providerBlock has only what upstream knows too. The certificate authority is in the environment.
func (p *project) providerBlock() string {
	return fmt.Sprintf("provider \"intersight\" {\n  endpoint = %q\n  apikey = %q\n  secretkey = %q\n}\n", p.sim.URL, p.sim.KeyID, p.sim.KeyFile)
}

// apply writes the configuration and applies it, at a parallelism that hides the latency.
func (p *project) apply(ctx context.Context, config string) error {
	if err := p.write(config); err != nil {
		return err
	}
	_, err := p.Do(ctx, "apply", "-parallelism=50")
	return err
}

func (p *project) organization() simulator.Object {
	const class = "organization.Organization"
	return simulator.Ref(class, p.moid(class, "default"))
}

// moid returns "" if there is no such object.
func (p *project) moid(class, name string) string {
	moid, _ := p.sim.Named(class, name)["Moid"].(string)
	return moid
}

// seed adds objects named prefix-0, prefix-1... to the default organization, and returns their Moids.
func (p *project) seed(class, prefix string, count int, properties simulator.Object) []string {
	object := simulator.Object{"Organization": p.organization()}
	maps.Copy(object, properties)
	moids := make([]string, count)
	for i := range moids {
		object["Name"] = fmt.Sprintf("%s-%d", prefix, i)
		moids[i] = p.sim.Seed(class, object)
	}
	return moids
}

// holds checks how many objects of a class are named prefix-something.
func (p *project) holds(want int, class, prefix string) error {
	return p.holdsWhere(want, class, func(o simulator.Object) bool {
		name, _ := o["Name"].(string)
		return strings.HasPrefix(name, prefix+"-")
	})
}

func (p *project) holdsWhere(want int, class string, matches func(simulator.Object) bool) error {
	got := 0
	for _, object := range p.sim.All(class) {
		if matches(object) {
			got++
		}
	}
	if got != want {
		return fmt.Errorf("the account has %d such %s, not %d", got, class, want)
	}
	return nil
}

func hasPolicies(profile simulator.Object) bool {
	bucket, _ := profile["PolicyBucket"].([]any)
	return len(bucket) > 0
}
