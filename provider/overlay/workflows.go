package overlay

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-log/tflog"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
)

const (
	waitForCompletion = "wait_for_completion"
	workflowClass     = "workflow.WorkflowInfo"
	workflowTimeout   = 2 * time.Hour
)

// These classes start a workflow, and point to it a moment later.
var jobWorkflows = engine.ClassOverlay{
	On: []string{
		"asset.Target", "bulk.Request", "compute.HostUtilityOperation", "connectorpack.ConnectorPackUpgrade",
		"openapi.TaskGenerationRequest", "os.Install", "recovery.Restore", "server.DiagnosticStatus",
		"virtualization.VirtualMachine", "workflow.RollbackWorkflow", "workflow.ServiceItemActionInstance",
	},
	Timeout:    workflowTimeout,
	Attributes: map[string]*schema.Schema{waitForCompletion: {Type: schema.TypeBool, Optional: true, Default: true}},
	Write:      awaitStartedWorkflows,
}

// A workflow run may pause for a person, so it is waited for only on request.
var workflowRuns = engine.ClassOverlay{
	On:         []string{workflowClass},
	Timeout:    workflowTimeout,
	Attributes: map[string]*schema.Schema{waitForCompletion: {Type: schema.TypeBool, Optional: true}},
	Write: func(ctx context.Context, call *engine.Call, next engine.Step) error {
		if err := next(ctx); err != nil || call.Config[waitForCompletion] != true || call.Body["Action"] == nil {
			return err
		}
		return awaitWorkflows(ctx, call, []string{call.Moid})
	},
}

func waits(call *engine.Call) bool { return call.Config[waitForCompletion] != false }

func workflowsOf(doc client.Document) []string {
	var moids []string
	for _, name := range []string{"RunningWorkflows", "WorkflowInfo", "Workflow", "ActionWorkflowInfo", "RollbackWorkflows"} {
		for _, workflow := range objects(doc[name]) {
			moids = append(moids, moidOf(workflow))
		}
	}
	return moids
}

func awaitStartedWorkflows(ctx context.Context, call *engine.Call, next engine.Step) error {
	former := workflowsOf(call.Object)
	if err := next(ctx); err != nil || !waits(call) || !call.Stored() || len(call.Body) == 0 {
		return err
	}
	started := func() []string {
		return slices.DeleteFunc(workflowsOf(call.Object), func(moid string) bool { return slices.Contains(former, moid) })
	}
	// Only a new job is sure to start one.
	patience := time.Now()
	if call.Creating() && jobs.AppliesTo(call.Class) {
		patience = patience.Add(5 * time.Second)
	}
	err := poll(ctx, call.Describe(), func() (bool, error) {
		if len(started()) > 0 {
			return true, nil
		}
		err := call.Reload(ctx)
		return len(started()) > 0 || time.Now().After(patience), err
	})
	if err != nil {
		return fmt.Errorf("%w: %w", err, engine.ErrStillRunning)
	}
	return awaitWorkflows(ctx, call, started())
}

// awaitWorkflows waits for the workflows to end, and then reads the object again.
func awaitWorkflows(ctx context.Context, call *engine.Call, moids []string) error {
	var failure error
	for _, moid := range moids {
		var run workflowRun
		err := poll(ctx, "workflow "+moid, func() (done bool, err error) {
			run, err = readWorkflow(ctx, call, moid)
			return run.ended(), err
		})
		if err != nil {
			// Whatever stopped the wait, the job has started and must not be tainted.
			return fmt.Errorf("%w: %w", err, engine.ErrStillRunning)
		}
		failure = cmp.Or(failure, run.failure(ctx, call.Client()))
	}
	if len(moids) > 0 {
		_ = call.Reload(ctx) // the outcome is known; at worst, state lags until the next refresh
	}
	return failure
}

type workflowRun struct{ client.WorkflowWorkflowInfo }

func readWorkflow(ctx context.Context, call *engine.Call, moid string) (workflowRun, error) {
	info, err := fetch[client.WorkflowWorkflowInfo](ctx, call, workflowClass, moid)
	tflog.Info(ctx, "Workflow progress", map[string]any{"workflow": info.Name, "moid": moid, "status": info.WorkflowStatus, "percent": info.Progress})
	return workflowRun{info}, err
}

// failed and ended read both statuses: older appliances have only the deprecated one.
func (w workflowRun) failed() bool {
	return slices.Contains([]string{"Failed", "Terminated", "Canceled"}, w.WorkflowStatus) ||
		slices.Contains([]string{"FAILED", "TIME_OUT", "TERMINATED"}, w.Status)
}

func (w workflowRun) ended() bool {
	return w.failed() || w.WorkflowStatus == "Completed" || w.Status == "COMPLETED"
}

// failure returns the reasons of a workflow that has failed, or nil.
func (w workflowRun) failure(ctx context.Context, api *client.Client) error {
	if !w.failed() {
		return nil
	}
	var reasons []string
	expanded, err := api.Get(ctx, workflowClass, w.Moid, "TaskInfos")
	for _, doc := range objects(expanded["TaskInfos"]) {
		if task, _ := client.Decode[client.WorkflowTaskInfo](doc); task.FailureReason != "" {
			reasons = append(reasons, fmt.Sprintf("task %q: %s", cmp.Or(task.Label, task.Name), task.FailureReason))
		}
	}
	for _, message := range w.Message {
		if message.Severity == "Error" {
			reasons = append(reasons, message.Message)
		}
	}
	if err != nil {
		reasons = append(reasons, "its tasks could not be read: "+err.Error())
	}
	return fmt.Errorf("workflow %q (%s) ended as %s: %s", w.Name, w.Moid, cmp.Or(w.WorkflowStatus, w.Status),
		cmp.Or(strings.Join(reasons, "; "), "it gives no reason"))
}
