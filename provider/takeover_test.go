package provider_test

import (
	"encoding/json"
	"sync/atomic"
	"testing"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/tftest"
)

func TestCreateBeforeDestroyKeepsAnObjectThatItTakesOver(t *testing.T) {
	p := newProject(t)
	p.Write(resource("ntp_policy", home, `lifecycle { create_before_destroy = true }`)).Settle()
	p.Must("apply", "-replace=intersight_ntp_policy.a")
	p.NoChanges()
}

func TestAnEmptyStringOnATakenOverObjectIsNotHidden(t *testing.T) {
	p := newProject(t)
	moid := seedNamed(p.Sim, "ntp.Policy", "a")
	p.Sim.Edit(moid, object{"Description": "theirs"})
	p.Write(resource("ntp_policy", home, `description = ""`)).Must("apply")
	p.Settle()
	isJSON(t, p.Sim.Get(moid)["Description"], `""`)
}

func TestTakingOverAPolicyDetachesNoOtherProfile(t *testing.T) {
	p := newProject(t)
	policy := seedNamed(p.Sim, "ntp.Policy", "a")
	theirs := resource("server_profile", home, `policy_bucket { moid = "`+policy+`" }`)
	p.Write(theirs).Settle()
	p.Write(theirs + named("server_profile", "b", home) + resource("ntp_policy", home, "profiles { moid = intersight_server_profile.b.moid }")).Must("apply")
	isJSON(t, bucketOf(p.Sim, "server.Profile"), `["ntp.Policy"]`)
}

func TestATakenOverObjectKeepsTheRestOfANestedObject(t *testing.T) {
	p := newProject(t)
	moid := seedNamed(p.Sim, "vnic.EthAdapterPolicy", "a")
	p.Sim.Edit(moid, object{"RxQueueSettings": object{"Count": json.Number("8"), "RingSize": json.Number("512")}})
	write := func(size string) *tftest.Project {
		return p.Write(resource("vnic_eth_adapter_policy", home, block("rx_queue_settings", "ring_size = "+size)))
	}
	write("1024").Settle()
	isJSON(t, pick(p.Sim.Get(moid), "RxQueueSettings.Count"), `8`)
}

func TestAMovedResourceWithNoOrganizationKeepsItsObject(t *testing.T) {
	p := newProject(t)
	p.Write(resource("ntp_policy")).Settle()
	var refusals atomic.Int32
	p.Sim.SetFaults(func(_ int, r simulator.Request) simulator.Fault {
		if r.Method == "DELETE" && refusals.Add(1) == 1 {
			return simulator.TooManyRequestsRetryAfter
		}
		return simulator.NoFault
	})
	p.Write(`resource "terraform_data" "first" {}
		resource "intersight_ntp_policy" "b" {
		  name       = "a"
		  depends_on = [terraform_data.first]
		}`).Settle()
}
