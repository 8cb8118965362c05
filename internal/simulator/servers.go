package simulator

import (
	"fmt"
	"slices"

	"terraform-provider-intersight/provider/tables"
)

func checkUUID(w *write) error {
	if w.class.isA("server.BaseProfile") && w.alters("TargetPlatform", "UuidAddressType", "UuidPool") &&
		w.get("TargetPlatform") == "Standalone" && (w.get("UuidAddressType") != w.class.blank["UuidAddressType"] || w.get("UuidPool") != nil) {
		return invalid("gershwin_uuid_not_supported", "A UUID cannot be configured for a standalone server.")
	}
	return nil
}

// leaseUUID gives a server profile the UUID that its settings call for.
func (a *account) leaseUUID(o *object) {
	switch pool := a.follow(o.get("UuidPool")); {
	case o.class.Name != serverProfile:
	case pool != nil && o.get("UuidLease") == nil:
		uuid := fmt.Sprintf("%s-0000-%012X", pool.text("Prefix"), o.serial)
		lease := a.add("uuidpool.UuidLease", Object{"Uuid": uuid, "Pool": a.ref(pool), "AssignedToEntity": a.ref(o)})
		a.report(o, Object{"Uuid": uuid, "UuidLease": a.ref(lease)})
	case pool == nil:
		if lease := a.follow(o.get("UuidLease")); lease != nil {
			a.remove(lease)
		}
		a.report(o, Object{"Uuid": o.text("StaticUuidAddress")})
	}
}

// claimServer assigns a free server to a profile that names a pool or a serial number. Any server counts as in the pool.
func (a *account) claimServer(w *write) {
	serial := asText(w.get("ServerPreAssignBySerial"))
	if serial == "" && w.get("ServerPool") == nil {
		return
	}
	for _, server := range a.instances(a.class("compute.Physical")) {
		if (serial == "" || server.text("Serial") == serial) && len(a.referrers[server.moid][link{w.class, "AssignedServer"}]) == 0 {
			w.changes["AssignedServer"] = a.ref(server)
			return
		}
	}
}

// originals names the relationship from a profile's copy of a vNIC or vHBA to the one in the policy.
var originals = map[string]string{"vnic.EthIf": "LcpVnic", "vnic.FcIf": "ScpVhba"}

// copyInterfaces gives a deployed profile its own vNICs and vHBAs, which show up in lists beside the policy's.
func (a *account) copyInterfaces(profile *object) {
	a.removeInterfaceCopies(profile)
	for _, policy := range a.followAll(profile.get("PolicyBucket")) {
		for _, original := range a.followAll(slices.Concat(asList(policy.get("EthIfs")), asList(policy.get("FcIfs")))) {
			values := Object{"Name": original.name(), "Profile": a.ref(profile), originals[original.class.Name]: a.ref(original)}
			for name, value := range a.copyable(original, original.class) {
				if !original.class.flagged(name, tables.Relationship) {
					values[name] = value
				}
			}
			a.insert(original.class, values)
		}
	}
}

// interfaceCopies returns the copies that a profile has, or that were made of a vNIC or vHBA.
func (a *account) interfaceCopies(o *object) []*object {
	copies := slices.Concat(a.pointingAt(o.moid, "Profile"), a.pointingAt(o.moid, originals[o.class.Name]))
	return slices.DeleteFunc(copies, func(c *object) bool { return c.get(originals[c.class.Name]) == nil })
}

func (a *account) removeInterfaceCopies(profile *object) {
	for _, copied := range a.interfaceCopies(profile) {
		a.remove(copied)
	}
}
