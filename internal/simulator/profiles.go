package simulator

import (
	"cmp"
	"maps"
	"slices"
)

// The values of ConfigContext.ConfigState.
const (
	stateNotAssigned = "Not-assigned"
	stateAssigned    = "Assigned"
	stateValidating  = "Validating"
	stateConfiguring = "Configuring"
	stateAssociated  = "Associated"
	statePending     = "Pending-changes"
	stateFailed      = "Failed"
)

// An assignment names the hardware that a profile is meant for, and that it was deployed to.
type assignment struct{ assigned, associated string }

var assignments = map[string]assignment{
	serverProfile:          {"AssignedServer", "AssociatedServer"},
	"chassis.Profile":      {"AssignedChassis", "AssociatedChassis"},
	"fabric.SwitchProfile": {"AssignedSwitch", "AssociatedSwitch"},
}

// progress is what the service knows of a profile beyond its properties.
type progress struct {
	deployments, reboots int
	// validation is the turn in which the validation under way began, and rest the state that it ends in.
	validation int
	rest       string
	// edited says that the running deployment does not cover the profile as it now is.
	edited bool
}

func isProfile(c *class) bool { return c.isA(baseProfile) && !isTemplate(c) }

func state(o *object) string { return asText(asObject(o.get("ConfigContext"))["ConfigState"]) }

func (a *account) setState(o *object, state, controlAction string, details Object) {
	context := Object{"ConfigState": state, "ConfigStateSummary": state, "ControlAction": controlAction, "OperState": "Ok"}
	switch state {
	case stateNotAssigned:
		context["OperState"] = ""
	case stateValidating, stateConfiguring:
		context["OperState"] = state
	case statePending:
		context["ConfigStateSummary"] = "Inconsistent"
		context["InconsistencyReason"] = []any{statePending}
	case stateFailed:
		context["OperState"], context["ErrorState"] = "Config-failed", "Config-error"
	}
	a.report(o, Object{"ConfigContext": overlay(context, details)})
}

// settle puts a profile at rest, unless a workflow is running on it.
func (a *account) settle(o *object, rest string) {
	if state(o) != stateConfiguring {
		o.progress.validation = 0
		a.setState(o, rest, "No-op", nil)
	}
}

func (a *account) startAtRest(o *object) {
	switch ties := assignments[o.class.Name]; {
	case isTemplate(o.class) && o.class.isA(baseProfile):
		a.report(o, Object{"ConfigContext": Object{"ControlAction": "ConfigChange"}})
	case !isProfile(o.class):
	case o.get(ties.associated) != nil:
		a.settle(o, stateAssociated)
	case o.get(ties.assigned) != nil:
		a.settle(o, stateAssigned)
	default:
		a.settle(o, stateNotAssigned)
	}
}

func (a *account) addConfigResult(o *object) {
	if p := o.class.properties["ConfigResult"]; p != nil && isProfile(o.class) {
		result := a.add(p.Class, nil)
		a.report(result, Object{"Profile": a.ref(o)})
		a.report(o, Object{p.Name: a.ref(result)})
	}
}

// noteChange records that a profile's configuration changed, and returns the state in which that leaves it.
func (a *account) noteChange(o *object) string {
	o.progress.edited = true
	ties := assignments[o.class.Name]
	switch now := state(o); {
	case o.get(ties.associated) != nil || now == stateAssociated || now == statePending || now == stateValidating && o.progress.rest == statePending:
		a.report(o, Object{"ConfigChanges": Object{"Changes": []any{"OperationalPolicies"}}})
		return statePending
	case o.get(ties.assigned) != nil:
		return stateAssigned
	}
	return stateNotAssigned
}

// revalidate has the profiles check a change to an object of that class.
func (a *account) revalidate(changed *class, profiles []*object) {
	for _, o := range profiles {
		rest := a.noteChange(o)
		if rest == stateNotAssigned && changed.Name != vlanClass || state(o) == stateConfiguring {
			a.settle(o, rest)
			continue
		}
		turn := a.turn
		o.progress.validation, o.progress.rest = turn, rest
		a.setState(o, stateValidating, "ConfigChange", nil)
		a.later(func() {
			if o.progress.validation == turn {
				a.settle(o, o.progress.rest)
			}
		})
	}
}

// profilesUsing returns the profiles that an object is part of, through any number of policies.
func (a *account) profilesUsing(start *object) []*object {
	seen := objectSet{}
	var visit func(o *object)
	visit = func(o *object) {
		if _, ok := seen[o]; ok || o == nil {
			return
		}
		seen[o] = struct{}{}
		switch {
		case o.class.isA(baseProfile) || o.class.isA(basePool):
		case o.class.isA(basePolicy):
			for _, user := range a.users(o) {
				visit(user)
			}
		default:
			visit(a.parent(o))
		}
	}
	visit(start)
	maps.DeleteFunc(seen, func(o *object, _ struct{}) bool { return !isProfile(o.class) })
	return seen.sorted()
}

// affectedProfiles returns the existing profiles whose configuration a write changes.
func (a *account) affectedProfiles(w *write) []*object {
	var affected []*object
	if w.altersBesides("Tags", "Profiles", "SrcTemplate", "ScheduledActions", "ActionParams") {
		affected = a.profilesUsing(cmp.Or(w.target, a.follow(w.get(w.class.kinship.parent))))
	}
	joining, leaving := a.moves(w)
	for _, o := range slices.Concat(joining, leaving) {
		if isProfile(o.class) {
			affected = append(affected, o)
		}
	}
	return affected
}

// advanceProfiles sets off the validation and the actions that follow from a write to o.
func (a *account) advanceProfiles(o *object, w *write) {
	profiles := a.affectedProfiles(w)
	if w.target == nil && isProfile(o.class) {
		profiles = []*object{o}
	}
	a.revalidate(w.class, profiles)
	switch {
	case isProfile(o.class):
		a.leaseUUID(o)
		a.act(o, w)
	case o.class.Name == clusterProfile:
		a.actOnCluster(o, w)
	}
}

// checkIdle refuses a change to a policy, or to a part of one, that a busy profile uses.
func (a *account) checkIdle(w *write) error {
	if w.class.isA(baseProfile) {
		return nil
	}
	return a.checkProfilesIdle(w.class, a.affectedProfiles(w))
}

func (a *account) checkProfilesIdle(changed *class, profiles []*object) error {
	for _, o := range profiles {
		// A bulk request does not wait for the validation that it sets off itself.
		validating := state(o) == stateValidating && o.progress.validation != a.turn
		switch {
		case validating && changed.Name == vlanClass:
			return invalid("gobi_fabric_vlan_create_error", "The VLAN cannot be changed while a profile that uses its policy "+
				"is in the Validating state. Retry later, or use the bulk API.")
		case validating && a.ValidationLocksPolicies, state(o) == stateConfiguring:
			return a.untimely("gershwin_policy_attached_to_multiple_profiles_cannot_be_edited",
				"The policy cannot be edited while the profile '%s' is in the %s state.", o.name(), state(o))
		}
	}
	return nil
}
