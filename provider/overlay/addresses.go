package overlay

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

// The server may respell MAC addresses, WWNs, UUIDs and IPv6 addresses. They turn
// up in many properties, so they are known by their form, outside free text.
var addressSpellings = engine.PropertyOverlay{
	Where: func(p *tables.Property) bool {
		freeText := []string{"Name", "Description", "UserLabel", "Label", "Key", "Value", "ClassId", "ObjectType", "Moid", "Selector"}
		return p.Kind == tables.String && !p.Is(tables.ReadOnly|tables.Secret) &&
			(p.Limits == nil || len(p.Limits.Enum) == 0) && !slices.Contains(freeText, p.Name)
	},
	DiffSuppressFunc: sameWhen(canonicalAddress),
}

// hexAddress matches a MAC address, a WWN or a prefix of one, and a UUID, its prefix or its suffix.
var hexAddress = regexp.MustCompile(`^(?i)([0-9a-f]{2}(:[0-9a-f]{2}){2,7}|[0-9a-f]{8}(-[0-9a-f]{4}){2}(-[0-9a-f]{4}-[0-9a-f]{12})?|[0-9a-f]{4}-[0-9a-f]{12})$`)

func canonicalAddress(s string) (string, bool) {
	// A WWN also reads as an IPv6 address, so it is tried first.
	if hexAddress.MatchString(s) {
		return strings.ToLower(s), true
	}
	if prefix, err := netip.ParsePrefix(s); err == nil {
		return prefix.String(), true
	}
	address, err := netip.ParseAddr(s)
	return address.String(), err == nil
}

// The server stores the unspecified address for a DNS server that is not set.
var unsetDNS = engine.PropertyOverlay{
	On: []string{
		"networkconfig.Policy.PreferredIpv4dnsServer", "networkconfig.Policy.AlternateIpv4dnsServer",
		"networkconfig.Policy.PreferredIpv6dnsServer", "networkconfig.Policy.AlternateIpv6dnsServer",
		"ippool.IpV4Config.PrimaryDns", "ippool.IpV4Config.SecondaryDns",
		"ippool.IpV6Config.PrimaryDns", "ippool.IpV6Config.SecondaryDns", "ippool.IpV6Config.Gateway",
	},
	DiffSuppressFunc: sameWhen(func(s string) (string, bool) { return "", s == "" || s == "::" || s == "0.0.0.0" }),
}
