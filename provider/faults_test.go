package provider_test

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/tftest"
	"terraform-provider-intersight/provider/tables"
)

var faultStride = flag.Int("fault-stride", 40, "put a fault at every nth request of the example; 1 is every request")

// interruption is Ctrl-C, as one more kind of fault.
const interruption simulator.Fault = -1

// jobs are added to the example, since it has none and they are what must not run twice.
const jobs = `
resource "intersight_os_install" "a" {
  name = "install"
  organization { moid = "default" }
  server { moid = "rack-1" }
}
resource "intersight_workflow_workflow_info" "a" {
  name   = "run"
  action = "Start"
  workflow_definition { moid = "HelloWorld" }
}
`

func domain(t *testing.T) *tftest.Project {
	p := tftest.New(t, simulator.Options{Step: 10 * time.Millisecond})
	p.Settings = `request_timeout = "3s"`
	p.Copy("../examples/ucs-domain").WriteFile("jobs.tf", jobs)
	// OAuth2, so that tokens can expire.
	account := strings.NewReplacer(`apikey = "`+p.Sim.KeyID, `client_id = "`+p.Sim.ClientID, `secretkey = "`+p.Sim.KeyFile, `client_secret = "`+p.Sim.ClientSecret)
	p.WriteFile("account.tf", account.Replace(p.ReadFile("account.tf")))
	p.Env["TF_VAR_servers"] = "2"
	return p
}

// census counts the objects of each class that Terraform can create, and the work that was done.
func census(sim *simulator.Server) map[string]int {
	counts := map[string]int{"installs": sim.Runs("os.Install"), "runs": sim.Runs("workflow.WorkflowInfo")}
	for _, class := range tables.All() {
		if !class.Can(tables.Create) || class.Name == "workflow.WorkflowInfo" {
			continue
		}
		for _, doc := range sim.All(class.Name) {
			counts[class.Name]++
			counts["deployments"] += sim.Deployments(moidOf(doc))
			counts["reboots"] += sim.Reboots(moidOf(doc))
		}
	}
	return counts
}

// checkRecovery applies with the faults, and then without: that must end where a clean apply does.
func checkRecovery(t *testing.T, want map[string]int, choose func(n int) simulator.Fault) {
	p := domain(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var interrupted atomic.Bool
	p.Sim.SetFaults(func(n int, _ simulator.Request) simulator.Fault {
		fault := choose(n)
		if fault == interruption {
			interrupted.Store(true)
			interrupt()
			return simulator.NoFault
		}
		return fault
	})
	output, err := p.Try(ctx, "apply")
	lacks(t, output, "panic", "inconsistent", "Plugin did not respond")
	if err != nil && !interrupted.Load() {
		tftest.Says(t, output, "Error: Error ")
		_, cause, _ := strings.Cut(output, "Error: ")
		t.Logf("the first apply failed: %s", cause)
	}
	p.Sim.SetFaults(nil)
	if p.Must("apply"); interrupted.Load() {
		// What was left running may have deployments to follow.
		p.Must("apply")
	}
	p.NoChanges()
	if diff := cmp.Diff(want, census(p.Sim)); diff != "" {
		t.Errorf("the account differs from a clean apply's (-want +got):\n%s", diff)
	}
}

func TestFaults(t *testing.T) {
	t.Parallel()
	clean := domain(t)
	clean.Must("apply")
	want, requests := census(clean.Sim), len(clean.Sim.Requests())
	kinds := append([]simulator.Fault{interruption}, simulator.Faults...)
	random := rand.New(rand.NewPCG(*seed, 0))

	for i, at := 0, random.IntN(*faultStride); at < requests; i, at = i+1, at+*faultStride {
		kind := kinds[(i+int(*seed))%len(kinds)]
		t.Run(fmt.Sprintf("request %d fault %d", at, kind), func(t *testing.T) {
			t.Parallel()
			checkRecovery(t, want, func(n int) simulator.Fault {
				if n == at {
					return kind
				}
				return simulator.NoFault
			})
		})
	}
	t.Run("a fifth of all requests", func(t *testing.T) {
		t.Parallel()
		checkRecovery(t, want, func(n int) simulator.Fault {
			if draw := rand.New(rand.NewPCG(*seed, uint64(n))); draw.IntN(5) == 0 {
				return simulator.Faults[draw.IntN(len(simulator.Faults))]
			}
			return simulator.NoFault
		})
	})
}

func TestAnUnknownPathIsNotAMissingObject(t *testing.T) {
	p := newProject(t)
	p.Write(resource("ntp_policy", home)).Settle()
	p.Sim = tftest.Simulator(t, simulator.Options{Lacks: []string{"ntp.Policy"}, Switches: simulator.Switches{UnknownPathIs404: true}})
	p.Write(resource("ntp_policy", home)).Fails("apply", `Error reading ntp.Policy "a"`, "barcelona_invalid_http_request")
	isJSON(t, len(p.State()), `1`)
}
