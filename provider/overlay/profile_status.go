package overlay

import (
	"slices"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

const noAction = "No-op"

// assignments are the properties that say which hardware a profile is meant
// for, and associations those that say where it is deployed.
var (
	assignments  = []string{"AssignedServer", "AssignedChassis", "AssignedSwitch"}
	associations = []string{"AssociatedServer", "AssociatedChassis", "AssociatedSwitch"}
)

// needsHardware reports whether profiles of the class can be deployed only once they are assigned.
func needsHardware(class *tables.Class) bool {
	return class.Name == clusterProfile || slices.ContainsFunc(assignments, func(name string) bool { return class.Property(name) != nil })
}

// A status is all that holds of a profile of any class. That of several is the union of theirs.
type status uint8

const (
	assigned status = 1 << iota
	deployed
	// pending profiles have changes to deploy.
	pending
	awaitingActivation
	// working profiles are being validated or configured.
	working
	// instructed profiles have been given something to do, and may be at it.
	instructed
	// scheduled profiles list actions that are yet to run.
	scheduled
	failed
)

// is reports whether any of the facts holds.
func (s status) is(facts status) bool { return s&facts != 0 }

func (s status) when(condition bool) status {
	if condition {
		return s
	}
	return 0
}

func statusOf(profile client.Document) status {
	// A context that does not decode reads as at rest, with nothing to deploy.
	context, _ := client.Decode[client.PolicyConfigContext](object(profile["ConfigContext"]))
	in := func(states ...string) bool { return slices.Contains(states, context.ConfigState) }
	shows := func(states ...string) bool {
		return in(states...) || slices.Contains(states, context.ConfigStateSummary)
	}
	tied := func(name string) bool { return moidOf(profile[name]) != "" }

	hasHardware := slices.ContainsFunc(slices.Concat(assignments, associations), tied) ||
		classOf(profile) == clusterProfile && !in("", "Not-assigned")
	notActivated := slices.Contains(context.InconsistencyReason, "Not-activated")
	listsChanges := in("Pending-changes") && !isEmpty(object(profile["ConfigChanges"])["Changes"])
	onlyNotActivated := notActivated && len(context.InconsistencyReason) == 1 && !listsChanges
	behind := in("Assigned", "Pending-changes", "Out-of-sync", "Inconsistent") && !onlyNotActivated
	// Only an edit starts a validation.
	edited := in("Validating") && hasHardware
	// A profile takes a server from its pool as it is deployed.
	drawsServer := tied("ServerPool") && !hasHardware
	// With no hardware, a profile can rest at ConfigChange.
	idle := slices.Contains([]string{"", noAction}, context.ControlAction) || context.ControlAction == "ConfigChange" && in("", "Not-assigned")

	return assigned.when(hasHardware) |
		deployed.when(in("Associated") || notActivated) |
		pending.when((behind || edited || drawsServer) && context.ControlAction != "Deploy" || shows("Failed")) |
		awaitingActivation.when(notActivated) |
		working.when(shows("Preparing", "Validating", "Evaluating", "Configuring", "UnConfiguring", "Analyzing", "Activating")) |
		instructed.when(!idle) |
		scheduled.when(!isEmpty(profile["ScheduledActions"])) |
		failed.when(shows("Failed"))
}

// statusWith returns the status of a profile. A cluster's is told by its
// switch profiles, which hold the hardware and on which the work is done.
func statusWith(profile client.Document, switches []client.Document) status {
	s := statusOf(profile)
	if len(switches) > 0 {
		s &= working | instructed
	}
	for _, child := range switches {
		s |= statusOf(child)
	}
	return s
}
