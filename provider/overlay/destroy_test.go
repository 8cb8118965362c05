package overlay_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/tftest"
)

func TestPolicyIsDeletedInTheApplyThatDropsIt(t *testing.T) {
	bothWays(t, func(t *testing.T, p project) {
		config := func(policies string, lines ...string) string {
			return policies + template("gold", lines...) + profile("derived", attached("gold")) + profile("plain", append(lines, fiAttached, onBlade)...)
		}
		p.Write(config(policies, withFans, withTime)).Must("apply")
		p.Write(config(resource("thermal_policy", "fans"), withFans)).Settle()
		equal(t, "NTP policies", nil, p.Sim.All("ntp.Policy"))
		p.hasPolicies("derived", "fans")
		p.hasPolicies("plain", "fans")
	})
}

func TestPolicyIsDeletedAfterItsTemplateHasDroppedIt(t *testing.T) {
	p := plain(t)
	p.Write(policies + template("gold", withFans)).Must("apply")
	p.seedDerived(1)
	p.Write(policies + template("gold", "sync_profiles = false")).Must("apply")
	p.Write(template("gold", "sync_profiles = false")).Must("apply")
	p.hasPolicies("other-0", "")
}

func TestDestroyUnassignsAndAcceptsWhatIsGone(t *testing.T) {
	p := switched(t)
	p.Write(server(deploy) + profile("gone")).Must("apply")
	p.Sim.Remove(moid(p.profile("gone")))
	quiet(t, p.Must("destroy", "-refresh=false"))
	equal(t, "what is left", nil, append(p.Sim.All("server.Profile"), p.Sim.All("thermal.Policy")...))
}

func TestDestroyRidesOutInUse(t *testing.T) {
	p := plain(t)
	p.Write(resource("vnic_eth_qos_policy", "qos")).Must("apply")
	user := p.Sim.Seed("vnic.EthIf", simulator.Object{"EthQosPolicy": simulator.Ref("vnic.EthQosPolicy", moid(p.named("vnic.EthQosPolicy", "qos")))})
	attempts := 0
	p.on(func(r simulator.Request) bool { return r.Method == http.MethodDelete }, func() simulator.Fault {
		if attempts++; attempts == 4 {
			p.Sim.Remove(user)
		}
		return simulator.NoFault
	})
	p.destroys("vnic.EthQosPolicy")
}

var inVLANPolicy = refer("eth_network_policy", "fabric_eth_network_policy.vlans")

func TestVLAN1IsTakenOverAndLetGo(t *testing.T) {
	p := plain(t)
	p.Write(resource("fabric_eth_network_policy", "vlans") + resource("fabric_vlan", "native", "vlan_id = 1", inVLANPolicy)).Settle()
	equal(t, "VLANs", 1, len(p.Sim.All("fabric.Vlan")))
	tftest.Says(t, p.destroys("fabric.Vlan", "fabric.EthNetworkPolicy"), "VLAN 1 stays in its policy")
}

func Test500VLANsGoIntoAPolicyInUse(t *testing.T) {
	p := plain(t)
	p.Sim.SetStep(5 * time.Millisecond)
	policy := p.Sim.Seed("fabric.EthNetworkPolicy", simulator.Object{"Name": "vlans"})
	p.Sim.Seed("fabric.SwitchProfile", simulator.Object{"Name": "pod-A", "PolicyBucket": []any{simulator.Ref("fabric.EthNetworkPolicy", policy)}})
	p.Write(fmt.Sprintf(`resource "intersight_fabric_vlan" "many" {
  count   = 500
  name    = "vlan-${count.index}"
  vlan_id = count.index + 2
  eth_network_policy { moid = %q }
}`, policy)).Must("apply")
	equal(t, "VLANs", 500, p.Sim.Runs("fabric.Vlan"))
	if len(p.requests(func(r simulator.Request) bool { return r.Status == http.StatusBadRequest })) == 0 {
		t.Error("no write was refused, so none had to be repeated")
	}
}
