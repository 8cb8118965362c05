package simulator

import "testing"

func TestJobsReportTheirOutcome(t *testing.T) {
	for _, test := range []struct{ path, body, running, succeeded, failed string }{
		{"os/Installs", `{}`, `{"OperState":"InProgress"}`, `{"OperState":"CompletedOk"}`, `{"OperState":"CompletedError","ErrorMsg":"no disk"}`},
		{"firmware/Upgrades", `{}`, `{"Status":"IN_PROGRESS"}`, `{"Status":"SUCCESSFUL"}`, `{"Status":"FAILED"}`},
		{"workflow/WorkflowInfos", `{"Action":"Start"}`, `{"Status":"RUNNING","Action":"None"}`, `{"Status":"COMPLETED"}`, `{"Status":"FAILED"}`},
	} {
		h := switched(t, Switches{ForgetJobs: true})
		good := h.post(test.path, test.body).has(test.running).body
		h.FailWorkflows("no disk")
		bad := h.create(test.path, test.body)
		h.tick()
		h.read(good).has(test.succeeded)
		h.read(bad).has(test.failed)
		h.tick()
		equal(t, 404, h.read(good).status)
	}
}

func TestJobsLinkToTheirWorkflows(t *testing.T) {
	h := switched(t, Switches{ForgetJobs: true})
	h.get(h.at(h.create("firmware/Upgrades", `{}`)), "$expand", "UpgradeStatus($expand=Workflow)").has(`{"UpgradeStatus":{"Workflow":{"Status":"RUNNING"}}}`)
	target := h.create("asset/Targets", `{}`)
	h.tick()
	h.tick()
	h.get(h.at(target), "$expand", "WorkflowInfo").has(`{"Status":"Connected","WorkflowInfo":{"Status":"COMPLETED"}}`)
}

func TestWorkflowStartsOnce(t *testing.T) {
	h := switched(t, Switches{WorkflowsHideOrganization: true})
	run := h.create("workflow/WorkflowInfos", `{}`)
	h.read(run).has(`{"WorkflowStatus":"NotStarted","Organization":null}`)
	h.update(run, `{"Action":"Start"}`).has(`{"WorkflowStatus":"InProgress"}`)
	h.update(run, `{"Action":"Start"}`).refused(400, "fusion_cannot_create_wf_with_action")
}
