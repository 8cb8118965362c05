package overlay

import (
	"strconv"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
)

// The engine learns what the server chooses from its answer to a write. These
// are the choices that it must also know in a state that upstream wrote.

// Unless its source is "user", a vNIC's consistent device name is the vNIC's name.
var cdnValue = engine.PropertyOverlay{
	On:     []string{"vnic.Cdn.Value"},
	Chosen: chosenWhen(func(written, held client.VnicCdn) bool { return written.Source != "user" && held.Source != "user" }),
}

// While RoCE is off, its sizes read as zero.
var disabledRoCE = engine.PropertyOverlay{
	On: []string{"vnic.RoceSettings.MemoryRegions", "vnic.RoceSettings.QueuePairs", "vnic.RoceSettings.ResourceGroups"},
	Chosen: chosenWhen(func(written, held client.VnicRoceSettings) bool {
		return !written.Enabled && held.MemoryRegions == 0 && held.QueuePairs == 0 && held.ResourceGroups == 0
	}),
}

// A VSAN's default zoning is deprecated, and the server no longer holds it at its default.
var defaultZoning = engine.PropertyOverlay{
	On:     []string{"fabric.Vsan.DefaultZoning"},
	Chosen: chosenWhen(func(written, _ client.FabricVsan) bool { return written.DefaultZoning == "" }),
}

// Older releases of the service store 4 for an inband VLAN that is not given.
var inbandVLAN = engine.PropertyOverlay{
	On:     []string{"access.Policy.InbandVlan"},
	Chosen: chosenWhen(func(written, held client.AccessPolicy) bool { return written.InbandVlan == 0 && held.InbandVlan == 4 }),
}

// The description has this default in decimal, and the server in hexadecimal.
var etherType = engine.PropertyOverlay{
	On: []string{"fabric.MacSecEaPol.EaPolEthertype"},
	DiffSuppressFunc: sameWhen(func(s string) (string, bool) {
		n, err := strconv.ParseUint(s, 0, 16)
		return strconv.FormatUint(n, 16), err == nil
	}),
}
