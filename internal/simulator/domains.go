package simulator

import "slices"

// switchDeploys returns the writes by which a Deploy of a domain profile cascades to its switch profiles.
func (a *account) switchDeploys(w *write) []*write {
	var writes []*write
	for _, o := range a.followAll(w.get("SwitchProfiles")) {
		deploy := a.newWrite(o.class, o)
		deploy.commands.action = actionDeploy
		writes = append(writes, deploy)
	}
	return writes
}

// checkClusterAction looks only at Deploy: Unassign has to go to each switch profile.
func (a *account) checkClusterAction(w *write) error {
	if w.commands.action != actionDeploy {
		return nil
	}
	deploys := a.switchDeploys(w)
	if len(deploys) == 0 {
		return a.actionNotAllowed(actionDeploy)
	}
	for _, deploy := range deploys {
		if err := a.checkActions(deploy); err != nil {
			return err
		}
	}
	return nil
}

func (a *account) actOnCluster(cluster *object, w *write) {
	if w.alters("ClusterAssignments") {
		a.assignSwitches(cluster)
	}
	if w.commands.action == actionDeploy {
		cluster.progress.deployments++
		for _, deploy := range a.switchDeploys(w) {
			a.act(deploy.target, deploy)
		}
	}
}

// assignSwitches carries out ClusterAssignments, which name each switch profile or its template.
func (a *account) assignSwitches(cluster *object) {
	for _, entry := range asList(cluster.get("ClusterAssignments")) {
		name := asObject(entry)["SourceSwitchProfileOrTemplateName"]
		for _, o := range a.children(cluster) {
			if template := a.follow(o.get("SrcTemplate")); o.name() == name || template != nil && template.name() == name {
				a.report(o, Object{"AssignedSwitch": asObject(entry)["NetworkElement"]})
				a.revalidate(o.class, []*object{o})
			}
		}
	}
}

// clusterContext gives a domain profile the state of the switch profile that most needs attention.
func (a *account) clusterContext(cluster *object) any {
	switches := a.children(cluster)
	for _, wanted := range []string{stateConfiguring, stateValidating, stateFailed, statePending, stateNotAssigned, stateAssigned, stateAssociated} {
		if at := slices.IndexFunc(switches, func(o *object) bool { return state(o) == wanted }); at >= 0 {
			return switches[at].get("ConfigContext")
		}
	}
	return overlay(asObject(cluster.get("ConfigContext")), Object{
		"ConfigState": stateNotAssigned, "ConfigStateSummary": stateNotAssigned, "ControlAction": "No-op",
	})
}
