package simulator

import (
	"strconv"
	"strings"
)

const (
	vlanClass = "fabric.Vlan"
	maxVLAN   = 4095
)

// addDefaultVLAN makes VLAN 1, which comes and goes with its policy.
func (a *account) addDefaultVLAN(policy *object) {
	a.add(vlanClass, Object{"Name": "default", "VlanId": number(1), "IsNative": true, "EthNetworkPolicy": a.ref(policy)})
}

func (a *account) isDefaultVLAN(o *object) bool {
	return o.class.Name == vlanClass && asInt(o.get("VlanId")) == 1 && a.parent(o) != nil
}

// collapseVLANs adds the native VLAN to the allowed ones, and writes them in order as ranges.
// It leaves a list that it cannot read.
func collapseVLANs(c *class, settings Object) {
	if c.Name != "fabric.VlanSettings" && c.Name != "vnic.VlanSettings" {
		return
	}
	var allowed [maxVLAN + 2]bool
	list := asText(settings["AllowedVlans"])
	if native := asInt(settings["NativeVlan"]); native > 0 {
		list += "," + strconv.Itoa(native)
	}
	for _, part := range strings.FieldsFunc(list, func(r rune) bool { return r == ',' }) {
		bounds := strings.SplitN(part, "-", 2)
		first, firstErr := strconv.Atoi(bounds[0])
		last, lastErr := strconv.Atoi(bounds[len(bounds)-1])
		if firstErr != nil || lastErr != nil || first > last || last > maxVLAN {
			return
		}
		for id := first; id <= last; id++ {
			allowed[id] = true
		}
	}
	var ranges []string
	for id := 0; id <= maxVLAN; id++ {
		if !allowed[id] {
			continue
		}
		text := strconv.Itoa(id)
		if allowed[id+1] {
			for allowed[id+1] {
				id++
			}
			text += "-" + strconv.Itoa(id)
		}
		ranges = append(ranges, text)
	}
	settings["AllowedVlans"] = strings.Join(ranges, ",")
}
