package simulator

// startWorkflow starts a workflow of the service's own on behalf of the subject.
func (a *account) startWorkflow(name string, subject *object, finish func(failure string)) *object {
	workflow := a.add(workflowClass, Object{
		"Name":             name,
		"AssociatedObject": a.ref(subject),
		"Organization":     subject.get("Organization"),
		"WorkflowCtx": Object{
			"WorkflowType":  name,
			"InitiatorCtx":  Object{"InitiatorMoid": subject.moid, "InitiatorName": subject.name(), "InitiatorType": subject.class.Name},
			"TargetCtxList": []any{Object{"TargetMoid": subject.moid, "TargetName": subject.name(), "TargetType": subject.class.Name}},
		},
	})
	a.runWorkflow(workflow, finish)
	return workflow
}

// runWorkflow takes one step. Of its two tasks the second can fail, and finish is told why.
func (a *account) runWorkflow(workflow *object, finish func(failure string)) {
	failure := a.workflowFailure
	addTask := func(name, status string) *object {
		return a.add("workflow.TaskInfo", Object{
			"Name": name, "Label": name, "Status": status, "StartTime": a.timestamp(), "WorkflowInfo": a.ref(workflow),
		})
	}
	addTask("Prepare", "COMPLETED")
	task := addTask("Apply", "IN_PROGRESS")
	a.report(workflow, Object{"Status": "RUNNING", "WorkflowStatus": "InProgress", "Progress": number(50), "StartTime": a.timestamp()})
	a.later(func() {
		outcome := Object{"Status": "COMPLETED", "WorkflowStatus": "Completed", "Progress": number(100), "EndTime": a.timestamp()}
		if failure != "" {
			outcome = Object{"Status": "FAILED", "WorkflowStatus": "Failed", "FailureReason": failure, "EndTime": a.timestamp()}
		}
		a.report(task, outcome)
		a.report(workflow, outcome)
		finish(failure)
	})
}
