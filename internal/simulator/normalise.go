package simulator

import (
	"net/netip"
	"regexp"
	"strings"
)

var (
	identifierProperty = regexp.MustCompile(`(?i)mac|ww[np]|uuid|ipv6|^fcpool\.`)
	hexIdentifier      = regexp.MustCompile(`^(?i:[0-9a-f]{2}(:[0-9a-f]{2}){5,7}|[0-9a-f]{4,8}(-[0-9a-f]{4,12})+)$`)
)

// respell returns a text as the service stores it.
func (a *account) respell(f field, text string) any {
	if fallback, ok := serverDefaults[f.owner.Name][f.Name]; ok && text == "" {
		return fallback
	}
	if !a.FoldCase || f.Name == "Name" || f.Name == "Description" || !identifierProperty.MatchString(f.owner.Name+"."+f.Name) {
		return text
	}
	if hexIdentifier.MatchString(text) {
		return strings.ToUpper(text)
	}
	if address, err := netip.ParseAddr(text); err == nil {
		return address.String()
	}
	return text
}

// normalise sets the values that follow from others.
func (a *account) normalise(w *write) error {
	nameCDN(w)
	if w.class.isA(basePool) {
		sizePool(w)
	}
	return nil
}

func zeroDisabledRoCE(c *class, settings Object) {
	if c.Name == "vnic.RoceSettings" && settings["Enabled"] != true {
		settings["MemoryRegions"], settings["QueuePairs"], settings["ResourceGroups"] = number(0), number(0), number(0)
	}
}

// nameCDN gives a vNIC its own name as its consistent device name, unless the user chose one.
func nameCDN(w *write) {
	if cdn := asObject(w.get("Cdn")); w.class.Name == "vnic.EthIf" && cdn["Source"] == "vnic" {
		w.changes["Cdn"] = overlay(cdn, Object{"Value": w.get("Name")})
	}
}
