package overlay

import (
	"slices"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

const noAction = "No-op"

// A profileStatus is where a profile of any class stands.
type profileStatus struct {
	client.PolicyConfigContext
	assigned bool
}

// assignments are the properties that tie a profile to hardware: what is meant, then what is deployed.
var assignments = []string{"AssignedServer", "AssignedChassis", "AssignedSwitch", "AssociatedServer", "AssociatedChassis", "AssociatedSwitch"}

func statusOf(profile client.Document) profileStatus {
	// A context that does not decode reads as at rest, with nothing to deploy.
	context, _ := client.Decode[client.PolicyConfigContext](object(profile["ConfigContext"]))
	status := profileStatus{PolicyConfigContext: context}
	status.assigned = slices.ContainsFunc(assignments, func(name string) bool { return moidOf(profile[name]) != "" }) ||
		classOf(profile) == clusterProfile && !status.unassigned()
	return status
}

// needsHardware reports whether profiles of the class can be deployed only once they are assigned.
func needsHardware(class *tables.Class) bool {
	return class.Name == clusterProfile || slices.ContainsFunc(assignments[:3], func(name string) bool { return class.Property(name) != nil })
}

func (s profileStatus) unassigned() bool {
	return s.ConfigState == "" || s.ConfigState == "Not-assigned"
}

func (s profileStatus) busy() bool {
	working := []string{"Preparing", "Validating", "Evaluating", "Configuring", "UnConfiguring", "Analyzing", "Activating"}
	// A profile with no hardware can rest at ConfigChange.
	ordered := s.ControlAction != "" && s.ControlAction != noAction && (s.ControlAction != "ConfigChange" || !s.unassigned())
	return ordered || slices.Contains(working, s.ConfigState) || slices.Contains(working, s.ConfigStateSummary)
}

func (s profileStatus) failed() bool { return s.ConfigState == "Failed" }

func (s profileStatus) awaitsActivation() bool {
	return slices.Contains(s.InconsistencyReason, "Not-activated")
}

// pending reports whether the profile has changes to deploy. Only an edit starts a validation.
func (s profileStatus) pending() bool {
	if s.awaitsActivation() && len(s.InconsistencyReason) == 1 && !s.failed() {
		return false
	}
	return slices.Contains([]string{"Assigned", "Pending-changes", "Out-of-sync", "Inconsistent", "Failed"}, s.ConfigState) ||
		s.ConfigState == "Validating" && s.ControlAction != "Deploy" && s.assigned
}
