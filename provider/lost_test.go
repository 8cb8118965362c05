package provider_test

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/tftest"
)

// failOnce spoils the first write to a path.
func failOnce(sim *simulator.Server, path string, fault simulator.Fault) {
	var done atomic.Bool
	sim.SetFaults(func(_ int, r simulator.Request) simulator.Fault {
		if r.Method != "GET" && strings.Contains(r.Path, path) && !done.Swap(true) {
			return fault
		}
		return simulator.NoFault
	})
}

func TestALostCreateIsFoundAndNotRepeated(t *testing.T) {
	t.Parallel()
	config := resource("fabric_port_policy", home) + `
		resource "intersight_fabric_uplink_role" "a" {
		  count   = 2
		  port_id = count.index + 1
		  port_policy { moid = intersight_fabric_port_policy.a.id }
		}` + jobs
	for _, fault := range []simulator.Fault{simulator.DropBefore, simulator.DropAfter, simulator.InternalErrorAfterWrite, simulator.TruncatedBody} {
		for _, path := range []string{"UplinkRoles", "os/Installs"} {
			t.Run(fault.String()+" "+path, func(t *testing.T) {
				p := newProject(t)
				failOnce(p.Sim, path, fault)
				if p.Write(config); fault == simulator.DropBefore && path == "os/Installs" {
					p.Fails("apply", "whether it ran cannot be known", "The next apply runs it")
				}
				p.Settle()
				isJSON(t, []int{len(p.Sim.All("fabric.UplinkRole")), p.Sim.Runs("os.Install")}, `[2, 1]`)
			})
		}
	}
}

func TestALostBulkCallSaysWhatToCheck(t *testing.T) {
	p := newProject(t)
	failOnce(p.Sim, "MoCloners", simulator.DropAfter)
	p.Copy("../examples/one-shot").Fails("apply", "whether it ran cannot be known", "check its effects")
	isJSON(t, p.Sim.Runs("bulk.MoCloner"), `1`)
}

func TestTheNextApplyTakesOverAnOrphan(t *testing.T) {
	p := newProject(t)
	vlan := func(id int) string {
		return resource("fabric_eth_network_policy", home) +
			resource("fabric_vlan", fmt.Sprint("vlan_id = ", id), "eth_network_policy { moid = intersight_fabric_eth_network_policy.a.id }")
	}
	p.Write(vlan(10)).Settle()
	moid := p.State()["intersight_fabric_vlan.a"]["id"]
	forgetState(t, p)
	p.Settle()
	isJSON(t, p.State()["intersight_fabric_vlan.a"]["id"], show(moid))

	// One that differs is someone else's.
	forgetState(t, p)
	p.Write(strings.Replace(vlan(10), "vlan_id", "is_native = true\nvlan_id", 1)).Fails("apply", "Error creating fabric.Vlan")
}

func TestALostJobThatTheServerChangedDoesNotRunTwice(t *testing.T) {
	p := newProject(t)
	failOnce(p.Sim, "firmware/Upgrades", simulator.DropAfter)
	p.Write(upgrade(`status = "NONE"`)).Settle()
	isJSON(t, p.Sim.Runs("firmware.Upgrade"), `1`)
}

func TestALostJobThatTheServerForgotDoesNotRunTwice(t *testing.T) {
	t.Parallel()
	p := tftest.New(t, simulator.Options{Switches: simulator.Switches{ForgetJobs: true}})
	failOnce(p.Sim, "os/Installs", simulator.DropAfter)
	p.Write(resource("os_install", home, `server { moid = "rack-1" }`)).Fails("apply", "whether it ran cannot be known", "Name eq 'a'")
	isJSON(t, p.Sim.Runs("os.Install"), `1`)
}

func TestALostRunIsNotMistakenForItsSibling(t *testing.T) {
	t.Parallel()
	p := tftest.New(t, simulator.Options{Step: time.Second})
	failOnce(p.Sim, "WorkflowInfos", simulator.DropBefore)
	p.Write(resource("workflow_workflow_info", "count = 2", `action = "Start"`, "wait_for_completion = true",
		`workflow_definition { moid = "HelloWorld" }`, `input = jsonencode({ Greeting = "n${count.index}" })`)).Fails("apply", "whether it ran cannot be known")
	p.Settle()
	isJSON(t, p.Sim.Runs("workflow.WorkflowInfo"), `2`)
}
