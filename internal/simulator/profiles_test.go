package simulator

import "testing"

const (
	notAllowed = "gershwin_user_action_is_not_allowed"
	policyBusy = "gershwin_policy_attached_to_multiple_profiles_cannot_be_edited"
	deploy     = `{"Action":"Deploy"}`
	activate   = `{"ScheduledActions":[{"Action":"Activate","ProceedOnReboot":true}]}`
)

func (r reply) in(state string) reply {
	r.t.Helper()
	return r.has(`{"Action":"No-op","ConfigContext":{"ConfigState":%q}}`, state)
}

// assigned returns a server profile at rest, with a server and a LAN connectivity policy.
func (h *harness) assigned() (profile, lan Object) {
	h.t.Helper()
	lan = h.create("vnic/LanConnectivityPolicies", `{}`)
	h.create("vnic/EthIfs", `{"Name":"eth0","LanConnectivityPolicy":%s}`, lan)
	profile = h.create("server/Profiles", `{"AssignedServer":%s,"PolicyBucket":[%s]}`, h.named("compute.Blade", "ucs-1-1"), lan)
	h.read(profile).in(stateValidating)
	h.tick()
	return profile, lan
}

func (h *harness) deployed() (profile, lan Object) {
	h.t.Helper()
	profile, lan = h.assigned()
	h.update(profile, deploy).ok()
	h.tick()
	return profile, lan
}

func TestDeployAndUnassign(t *testing.T) {
	h := start(t, Options{})
	profile, lan := h.assigned()
	h.read(profile).in(stateAssigned)
	workflow := asList(h.update(profile, deploy).in(stateConfiguring).body["RunningWorkflows"])[0]
	h.read(workflow).has(`{"Status":"RUNNING","AssociatedObject":%s}`, profile)
	h.update(profile, deploy).refused(400, notAllowed)
	h.update(lan, `{"PlacementMode":"auto"}`).refused(400, policyBusy)
	h.tick()
	h.read(workflow).has(`{"Status":"COMPLETED","WorkflowStatus":"Completed"}`)
	h.read(profile).in(stateAssociated).has(`{"RunningWorkflows":[],"AssociatedServer":{"ObjectType":"compute.Blade"}}`)
	h.get("vnic/EthIfs").lists("eth0", "eth0")
	equal(t, [2]int{1, 0}, [2]int{h.Deployments(moidOf(profile)), h.Reboots(moidOf(profile))})

	h.update(profile, `{"Action":"Unassign"}`).has(`{"ConfigContext":{"ControlAction":"Unbind"}}`)
	h.delete(h.at(profile)).refused(403, "gershwin_cannot_delete_server_profile")
	h.tick()
	h.update(profile, `{"Action":"Unassign"}`).in(stateNotAssigned).has(`{"AssignedServer":null,"AssociatedServer":null}`)
	h.get("vnic/EthIfs").lists("eth0")
	h.update(profile, deploy).refused(400, notAllowed)
	h.delete(h.at(profile)).ok()
}

func TestClearingTheServerUnassigns(t *testing.T) {
	h := start(t, Options{})
	profile, _ := h.deployed()
	h.update(profile, `{"AssignedServer":null}`).in(stateConfiguring)
	h.tick()
	h.read(profile).in(stateNotAssigned).has(`{"AssociatedServer":null}`)
}

func TestEditsLeaveChangesPending(t *testing.T) {
	for name, edit := range map[string]func(h *harness, profile, lan Object){
		"profile":    func(h *harness, profile, _ Object) { h.update(profile, `{"PolicyBucket":[]}`).ok() },
		"policy":     func(h *harness, _, lan Object) { h.update(lan, `{"PlacementMode":"auto"}`).ok() },
		"other side": func(h *harness, profile, _ Object) { h.create("ntp/Policies", `{"Profiles":[%s]}`, profile) },
		"new vNIC":   func(h *harness, _, lan Object) { h.create("vnic/EthIfs", `{"LanConnectivityPolicy":%s}`, lan) },
		"lost vNIC":  func(h *harness, _, _ Object) { h.delete(h.at(h.named("vnic.EthIf", "eth0"))).ok() },
	} {
		t.Run(name, func(t *testing.T) {
			h := switched(t, Switches{BusyIs403: true})
			profile, lan := h.deployed()
			edit(h, profile, lan)
			h.update(profile, deploy).refused(403, notAllowed)
			h.tick()
			h.read(profile).in(statePending)
			h.update(profile, activate).refused(403, notAllowed)
		})
	}

	h := start(t, Options{})
	profile, lan := h.deployed()
	h.update(lan, `{"PlacementMode":"custom","Tags":[{"Key":"k"}]}`).ok()
	h.read(profile).in(stateAssociated)
	h.Edit(moidOf(lan), Object{"PlacementMode": "auto"})
	h.read(profile).in(statePending)

	h.update(profile, deploy).ok()
	h.update(profile, `{"UserLabel":"too late"}`).in(stateConfiguring)
	h.tick()
	h.read(profile).in(statePending)
}

func TestDeployInTheCreateIsPartial(t *testing.T) {
	h := start(t, Options{})
	profile := h.create("server/Profiles", `{"Action":"Deploy","ServerPreAssignBySerial":"WZP26010002","PolicyBucket":[%s,%s]}`,
		h.create("ntp/Policies", `{}`), h.create("kvm/Policies", `{}`))
	h.tick()
	h.read(profile).in(statePending).has(`{"AssociatedServer":%s}`, h.named("compute.RackUnit", "rack-2"))
	equal(t, 500, h.post("hyperflex/ClusterProfiles", deploy).status)
}

func TestActivation(t *testing.T) {
	h := switched(t, Switches{DeployAwaitsActivation: true})
	profile, _ := h.deployed()
	h.read(profile).has(`{"ConfigContext":{"InconsistencyReason":["Not-activated"]}}`)
	h.update(profile, activate).in(stateConfiguring)
	h.tick()
	h.read(profile).has(`{"ConfigContext":{"InconsistencyReason":[]},"ScheduledActions":[]}`)

	h.update(profile, `{"ScheduledActions":[{"Action":"Deploy"},{"Action":"Activate"}]}`).in(stateAssociated)
	h.update(profile, deploy).ok()
	h.tick()
	h.read(profile).has(`{"ConfigContext":{"ConfigStateSummary":"Activating"}}`)
	equal(t, [2]int{2, 2}, [2]int{h.Deployments(moidOf(profile)), h.Reboots(moidOf(profile))})
}

func TestFailedDeployment(t *testing.T) {
	h := switched(t, Switches{LateWorkflows: true})
	profile, _ := h.assigned()
	h.FailWorkflows("no power")
	h.update(profile, `{"Action":"Deploy","ScheduledActions":[{"Action":"Activate"}]}`).in(stateConfiguring).has(`{"RunningWorkflows":[]}`)
	h.tick()
	h.tick()
	h.read(profile).in(stateFailed).has(`{"ScheduledActions":[],"AssociatedServer":null}`)
	h.get("workflow/WorkflowInfos", "$filter", "WorkflowCtx.TargetCtxList.TargetMoid eq '"+moidOf(profile)+"'", "$expand", "TaskInfos($select=Status,FailureReason)").has(
		`{"Results":[{"WorkflowStatus":"Failed","TaskInfos":[{"Status":"COMPLETED"},{"Status":"FAILED","FailureReason":"no power"}]}]}`)
	equal(t, 0, h.Reboots(moidOf(profile)))

	h.Edit(moidOf(h.Named("compute.Blade", "ucs-1-1")["RegisteredDevice"]), Object{"ConnectionStatus": "NotConnected"})
	h.update(profile, deploy).refused(400, "gershwin_server_is_not_connected")
}

func TestUUIDs(t *testing.T) {
	h := start(t, Options{})
	profile := h.create("server/Profiles", `{}`)
	pool := h.create("uuidpool/Pools", `{"Prefix":"000025B5-0000-0000"}`)
	h.update(profile, `{"UuidPool":%s}`, pool).refused(400, "gershwin_uuid_not_supported")
	leased := h.update(profile, `{"UuidPool":%s,"UuidAddressType":"POOL","TargetPlatform":"FIAttached"}`, pool).ok().body
	h.read(leased["UuidLease"]).has(`{"Uuid":%q}`, leased["Uuid"])
	equal(t, 36, len(asText(leased["Uuid"])))
}

func TestVLANsWaitForValidation(t *testing.T) {
	h := start(t, Options{})
	network := h.create("fabric/EthNetworkPolicies", `{}`)
	h.create("fabric/SwitchProfiles", `{"PolicyBucket":[%s]}`, network)
	const vlan = `{"VlanId":%d,"EthNetworkPolicy":%s}`
	h.create("fabric/Vlans", vlan, 2, network)
	h.post("fabric/Vlans", vlan, 3, network).refused(400, "gobi_fabric_vlan_create_error")
	h.tick()
	h.post("bulk/Requests", `{"Uri":"/v1/fabric/Vlans","Requests":[{"Body":`+vlan+`},{"Body":`+vlan+`}]}`, 3, network, 4, network).ok()

	h = switched(t, Switches{ValidationLocksPolicies: true})
	_, lan := h.assigned()
	h.update(lan, `{"Description":"first"}`).ok()
	h.update(lan, `{"Description":"second"}`).refused(400, policyBusy)
}

func TestDomainDeployCascades(t *testing.T) {
	h := start(t, Options{})
	cluster := h.create("fabric/SwitchClusterProfiles", `{}`)
	h.update(cluster, deploy).refused(400, notAllowed)
	for _, element := range h.All("network.Element") {
		h.create("fabric/SwitchProfiles", `{"SwitchClusterProfile":%s,"AssignedSwitch":%q}`, cluster, moidOf(element))
	}
	h.update(cluster, deploy).refused(400, notAllowed)
	h.tick()
	h.update(cluster, deploy).in(stateConfiguring)
	h.tick()
	h.update(cluster, `{"Action":"Unassign"}`).in(stateAssociated)
	h.delete(h.at(cluster)).refused(403, "gershwin_cannot_delete_server_profile")
}
