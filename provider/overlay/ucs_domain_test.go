package overlay_test

import "testing"

func TestUCSDomainExample(t *testing.T) {
	p := switched(t)
	p.Copy("../../examples/ucs-domain")
	areDeployed := func(class string, count, times int) {
		t.Helper()
		profiles := p.Sim.All(class)
		equal(t, "the number of "+class, count, len(profiles))
		for _, profile := range profiles {
			equal(t, "the state of a "+class, "Associated", configState(profile))
			equal(t, "the deployments of a "+class, times, p.Sim.Deployments(moid(profile)))
		}
	}

	quiet(t, p.Must("apply"))
	areDeployed("server.Profile", 20, 1)

	quiet(t, p.Settle("-var=power_restore_state=AlwaysOn", "-var=servers=19"))
	areDeployed("server.Profile", 19, 2)
	areDeployed("chassis.Profile", 2, 1)
	areDeployed("fabric.SwitchProfile", 2, 1)

	quiet(t, p.destroys("server.Profile", "server.ProfileTemplate", "fabric.SwitchProfile", "fabric.Vlan", "vnic.EthIf", "macpool.Pool"))
}
