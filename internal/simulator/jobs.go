package simulator

import "terraform-provider-intersight/provider/tables"

const baseUpgrade = "firmware.UpgradeBase"

// A vocabulary is a job's status property, with its words for how the job is doing.
type vocabulary struct{ property, running, succeeded, failed string }

var vocabularies = map[string]vocabulary{
	"asset.Target":                       {"Status", "ClaimInProgress", "Connected", "NotConnected"},
	"compute.HostUtilityOperation":       {"HostUtilityOperationStatus", "InProgress", "CompletedOk", "CompletedError"},
	baseUpgrade:                          {"Status", "IN_PROGRESS", "SUCCESSFUL", "FAILED"},
	"firmware.UpgradeStatus":             {"Overallstatus", "started", "success", "failed"},
	"openapi.TaskGenerationRequest":      {"Status", "InProgress", "Completed", "Failed"},
	"os.Install":                         {"OperState", "InProgress", "CompletedOk", "CompletedError"},
	"server.DiagnosticStatus":            {"OverallState", "InProgress", "Completed", "Failed"},
	"workflow.ServiceItemActionInstance": {"Status", "InProgress", "Completed", "Failed"},
}

// workflowLink returns the relationship to the workflow that creating such an object starts, or "".
func workflowLink(c *class) string {
	for _, name := range []string{"Workflow", "WorkflowInfo", "ActionWorkflowInfo"} {
		if p := c.properties[name]; p != nil && p.Class == workflowClass && !c.isA(baseProfile) && c.Name != bulkRequest {
			return name
		}
	}
	return ""
}

// isOneShot reports whether an object of the class is only the record of a run.
// A claimed target or a virtual machine starts with a workflow too, but lives on.
func isOneShot(c *class) bool {
	return c.Name == workflowClass || c.isA(baseUpgrade) || workflowLink(c) != "" && !c.Can(tables.Update)
}

func checkRestart(w *write) error {
	if w.class.Name == workflowClass && w.commands.action == "Start" && w.old["WorkflowStatus"] != w.class.blank["WorkflowStatus"] {
		return invalid("fusion_cannot_create_wf_with_action", "Cannot %s a workflow with the action '%s'.", "update", "Start")
	}
	return nil
}

// startJob starts the workflow that a write to o calls for.
func (a *account) startJob(o *object, w *write) {
	switch {
	case o.class.Name == workflowClass && w.commands.action == "Start":
		a.report(o, Object{"LastAction": "Start"})
		a.runWorkflow(o, func(string) { a.retire(o) })
	case w.target != nil:
	case o.class.isA(baseUpgrade):
		// An upgrade reaches its workflow through a status object.
		status := a.add("firmware.UpgradeStatus", Object{"Upgrade": a.ref(o)})
		a.report(o, Object{"UpgradeStatus": a.ref(status)})
		a.runJob(o, status)
	case workflowLink(o.class) != "":
		a.runJob(o, o)
	}
}

// runJob keeps the job's status, and that of the object that links to its workflow.
func (a *account) runJob(job, holder *object) {
	reporters := []*object{job, holder}
	for _, o := range reporters {
		words, _ := inherited(vocabularies, o.class)
		a.report(o, Object{words.property: words.running})
	}
	workflow := a.startWorkflow(job.class.Name, job, func(failure string) {
		for _, o := range reporters {
			if words, _ := inherited(vocabularies, o.class); failure == "" {
				a.report(o, Object{words.property: words.succeeded})
			} else {
				a.report(o, Object{words.property: words.failed, "ErrorMsg": failure, "OverallError": failure})
			}
		}
		a.retire(job)
	})
	a.report(holder, Object{workflowLink(holder.class): a.ref(workflow)})
}

func (a *account) retire(job *object) {
	if a.ForgetJobs && isOneShot(job.class) {
		a.later(func() {
			if a.exists(job) {
				a.remove(job)
			}
		})
	}
}
