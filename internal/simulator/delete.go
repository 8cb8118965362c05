package simulator

import (
	"slices"
	"strings"

	"terraform-provider-intersight/provider/tables"
)

// delete removes an object, unless it or one of its children is in use.
func (a *account) delete(o *object) error {
	if a.isDefaultVLAN(o) {
		return invalid("simulator_default_vlan", "The default VLAN 1 cannot be deleted.")
	}
	if o == a.defaultOrganization {
		return forbidden("simulator_default_organization", "The default organization cannot be deleted.")
	}
	for _, doomed := range append(a.children(o), o) {
		if err := a.checkUnused(doomed); err != nil {
			return err
		}
	}
	var profiles []*object
	if parent := a.parent(o); parent != nil {
		profiles = a.profilesUsing(parent)
	}
	if err := a.checkProfilesIdle(o.class, profiles); err != nil {
		return err
	}
	a.remove(o)
	a.revalidate(o.class, profiles)
	return nil
}

func (a *account) checkUnused(o *object) error {
	if ties := assignments[o.class.Name]; ties != (assignment{}) && (o.get(ties.assigned) != nil || o.get(ties.associated) != nil) {
		return forbidden("gershwin_cannot_delete_server_profile", "The profile '%s' cannot be deleted while it is assigned.", o.name())
	}
	if !o.class.isA(basePolicy) && !o.class.isA(basePool) && o.class.Name != organizationClass {
		return nil
	}
	users := a.users(o)
	switch {
	case len(users) == 0:
		return nil
	case strings.HasPrefix(users[0].class.Name, "vnic.") || users[0].class.kinship.parent == "PortPolicy" || users[0].class.Name == vlanClass:
		return invalid("gobi_fabric_delete_associated_policy", "The policy '%s' cannot be deleted while it is in use.", o.name())
	}
	return invalid("simulator_object_in_use", "'%s' cannot be deleted while it is in use by the %s '%s'.", o.name(), users[0].class.Name, users[0].name())
}

// users returns the objects that a client made depend on this one, oldest first.
// Its children do not count, nor does a job that has had what it needed.
func (a *account) users(o *object) []*object {
	var users []*object
	for l, objects := range a.referrers[o.moid] {
		if !l.toParent() && !l.class.flagged(l.name, tables.ReadOnly) && l.class.Can(tables.Update) && !isOneShot(l.class) {
			users = append(users, objects.sorted()...)
		}
	}
	slices.SortFunc(users, byAge)
	return users
}

// remove takes away an object and its children, and unsets what points to them.
func (a *account) remove(o *object) {
	dependents := slices.Concat(a.children(o), a.interfaceCopies(o))
	a.evict(o)
	for _, dependent := range dependents {
		if a.exists(dependent) {
			a.remove(dependent)
		}
	}
	for l, objects := range a.referrers[o.moid] {
		for referrer := range objects {
			a.unlink(referrer, l.name, o.moid)
		}
	}
	delete(a.referrers, o.moid)
	if summary := a.summaries[o.moid]; summary != nil {
		a.evict(summary)
	}
}
