package simulator

import "slices"

// The actions that do something. Action is free text, and any other is ignored.
const (
	actionDeploy   = "Deploy"
	actionActivate = "Activate"
	actionUnassign = "Unassign"
	actionValidate = "Validate"
)

// plannedActions returns what a write asks of a profile, in order.
func plannedActions(w *write) []string {
	activation := slices.IndexFunc(asList(w.get("ScheduledActions")), func(entry any) bool { return asObject(entry)["Action"] == actionActivate })
	ties := assignments[w.class.Name]
	switch action := w.commands.action; {
	case action == actionDeploy && activation >= 0:
		return []string{actionDeploy, actionActivate}
	case action == actionDeploy, action == actionActivate, action == actionUnassign:
		return []string{action}
	case action == "Undeploy" && w.class.Name == "kubernetes.ClusterProfile":
		return []string{actionUnassign}
	case action == actionValidate && w.class.Name == "hyperflex.ClusterProfile":
		return []string{actionValidate}
	case w.alters(ties.assigned) && w.get(ties.assigned) == nil && w.get(ties.associated) != nil:
		return []string{actionUnassign}
	case w.commands.scheduled && activation == 0 && w.target != nil:
		// A scheduled Deploy starts nothing by itself, and so holds up what follows it.
		return []string{actionActivate}
	}
	return nil
}

func (a *account) actionNotAllowed(action string) error {
	return a.untimely("gershwin_user_action_is_not_allowed", "The action '%s' is not allowed in the profile's current state.", action)
}

func (a *account) checkActions(w *write) error {
	if w.class.Name == clusterProfile {
		return a.checkClusterAction(w)
	}
	actions := plannedActions(w)
	if !isProfile(w.class) || len(actions) == 0 {
		return nil
	}
	if w.target == nil && w.class.Name == "hyperflex.ClusterProfile" {
		return internalError()
	}
	action, now := actions[0], asText(asObject(w.old["ConfigContext"])["ConfigState"])
	switch {
	case now == stateValidating || now == stateConfiguring:
		return a.actionNotAllowed(action)
	case action == actionActivate && (now != stateAssociated || len(a.affectedProfiles(w)) > 0):
		return a.actionNotAllowed(action)
	case action == actionDeploy:
		return a.checkHardware(w)
	}
	return nil
}

// checkHardware finds what a profile is to be deployed to.
func (a *account) checkHardware(w *write) error {
	ties, ok := assignments[w.class.Name]
	if !ok {
		return nil
	}
	if w.get(ties.assigned) == nil {
		a.claimServer(w)
	}
	if w.get(ties.assigned) == nil {
		return a.actionNotAllowed(actionDeploy)
	}
	if hardware := a.follow(w.get(ties.assigned)); hardware != nil {
		for _, o := range append(a.followAll(hardware.get("RegisteredDevice")), hardware) {
			if o.get("ConnectionStatus") == "NotConnected" {
				return invalid("gershwin_server_is_not_connected", "The server '%s' is not connected.", hardware.name())
			}
		}
	}
	return nil
}

func (a *account) act(o *object, w *write) {
	actions := plannedActions(w)
	if len(actions) == 0 || actions[0] == actionUnassign && state(o) == stateNotAssigned {
		return
	}
	// Deploying in the create request misses some of the policies.
	o.progress.edited = w.target == nil && len(asList(o.get("PolicyBucket"))) > 1
	a.perform(o, actions)
}

// perform runs a workflow for each action in turn. A failure stops them.
func (a *account) perform(o *object, actions []string) {
	action, before := actions[0], state(o)
	o.progress.validation = 0
	control, summary := actionDeploy, stateConfiguring
	switch action {
	case actionDeploy:
		o.progress.deployments++
	case actionActivate:
		o.progress.reboots++
		summary = "Activating"
	case actionUnassign:
		control, summary = "Unbind", "UnConfiguring"
	case actionValidate:
		control, summary = "ConfigChange", stateValidating
	}
	a.setState(o, stateConfiguring, control, Object{"ConfigStateSummary": summary})

	finish := func(reason string) {
		if !a.exists(o) {
			return
		}
		a.report(o, Object{"RunningWorkflows": nil})
		if reason == "" {
			a.conclude(o, action, before)
		} else {
			a.setState(o, stateFailed, "No-op", nil)
		}
		if reason == "" && len(actions) > 1 {
			a.perform(o, actions[1:])
		} else {
			a.report(o, Object{"ScheduledActions": []any{}})
		}
	}
	start := func() {
		workflow := a.ref(a.startWorkflow(action+" "+o.class.Name, o, finish))
		a.report(o, Object{"RunningWorkflows": []any{workflow}, "WorkflowInfo": workflow})
	}
	if a.LateWorkflows {
		a.later(start)
	} else {
		start()
	}
}

// conclude leaves a profile as an action that succeeded does.
func (a *account) conclude(o *object, action, before string) {
	ties := assignments[o.class.Name]
	rest, details := stateAssociated, Object{}
	switch action {
	case actionValidate:
		a.setState(o, before, "No-op", nil)
		return
	case actionUnassign:
		a.report(o, Object{ties.assigned: nil, ties.associated: nil, "ServerAssignmentMode": "None", "DeployStatus": "None", "ConfigChanges": Object{}})
		a.removeInterfaceCopies(o)
		a.setState(o, stateNotAssigned, "No-op", nil)
		return
	case actionDeploy:
		a.report(o, Object{ties.associated: o.get(ties.assigned), "DeployStatus": "Complete", "ConfigChanges": Object{}})
		a.copyInterfaces(o)
		if a.DeployAwaitsActivation && o.class.Name == serverProfile {
			details = Object{"ConfigStateSummary": "Inconsistent", "InconsistencyReason": []any{"Not-activated"}}
		}
	}
	if o.progress.edited {
		a.noteChange(o)
		rest, details = statePending, nil
	}
	a.setState(o, rest, "No-op", details)
}
