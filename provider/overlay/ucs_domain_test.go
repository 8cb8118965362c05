package overlay_test

import (
	"testing"

	"terraform-provider-intersight/internal/simulator"
)

func TestUCSDomainExample(t *testing.T) {
	bothWays(t, func(t *testing.T, p project) {
		p.Copy("../../examples/ucs-domain")
		everyProfile := func(class string, count, deployments int) {
			t.Helper()
			profiles := p.Sim.All(class)
			equal(t, "the number of "+class, count, len(profiles))
			for _, profile := range profiles {
				equal(t, "the state of a "+class, "Associated", configState(profile))
				equal(t, "the deployments of a "+class, deployments, p.Sim.Deployments(moid(profile)))
			}
		}

		quiet(t, p.Settle())
		everyProfile("server.Profile", 20, 1)

		quiet(t, p.Settle("-var=power_restore_state=AlwaysOn", "-var=servers=19"))
		everyProfile("server.Profile", 19, 2)
		everyProfile("chassis.Profile", 2, 1)
		everyProfile("fabric.SwitchProfile", 2, 1)

		quiet(t, p.Must("destroy"))
		for _, class := range []string{"server.Profile", "server.ProfileTemplate", "fabric.SwitchProfile", "fabric.Vlan", "vnic.EthIf", "macpool.Pool"} {
			equal(t, "what is left of "+class, []simulator.Object(nil), p.Sim.All(class))
		}
	})
}
