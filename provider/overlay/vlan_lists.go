package overlay

import (
	"math/big"
	"strconv"
	"strings"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
)

// The server sorts a list of VLANs and joins consecutive ids into ranges.
var vlanLists = engine.PropertyOverlay{
	On:               []string{"fabric.VlanSettings.AllowedVlans", "vnic.VlanSettings.AllowedVlans"},
	DiffSuppressFunc: sameWhen(canonicalVLANs),
}

// The server also adds the native VLAN to the allowed ones.
var nativeVLAN = engine.PropertyOverlay{
	On: []string{"fabric.VlanSettings.AllowedVlans"},
	Chosen: chosenWhen(func(written, held client.FabricVlanSettings) bool {
		withNative := written.AllowedVlans + "," + strconv.FormatInt(written.NativeVlan, 10)
		return written.NativeVlan != 0 && vlanLists.DiffSuppressFunc("", withNative, held.AllowedVlans, nil)
	}),
}

const highestVLAN = 4095

// canonicalVLANs returns the set of ids in a list such as "10,20-29", as a bit mask.
func canonicalVLANs(list string) (string, bool) {
	ids, one := new(big.Int), big.NewInt(1)
	for part := range strings.SplitSeq(list, ",") {
		if strings.TrimSpace(part) == "" {
			continue
		}
		first, last, isRange := strings.Cut(part, "-")
		if !isRange {
			last = first
		}
		low, lowErr := strconv.ParseUint(strings.TrimSpace(first), 10, 16)
		high, highErr := strconv.ParseUint(strings.TrimSpace(last), 10, 16)
		if lowErr != nil || highErr != nil || low > high || high > highestVLAN {
			return "", false
		}
		span := new(big.Int).Lsh(one, uint(high-low+1))
		ids.Or(ids, span.Sub(span, one).Lsh(span, uint(low)))
	}
	return ids.Text(16), true
}
