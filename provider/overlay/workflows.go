package overlay

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
)

const (
	waitForCompletion = "wait_for_completion"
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
		return awaitWorkflows(ctx, call, call.Moid)
	},
}

func waits(call *engine.Call) bool { return call.Config[waitForCompletion] != false }

func awaitStartedWorkflows(ctx context.Context, call *engine.Call, next engine.Step) error {
	former := workflowsOf(call.Object)
	if err := next(ctx); err != nil || !waits(call) || !call.Stored() || len(call.Body) == 0 {
		return err
	}
	// Only a new job is sure to start one.
	isNewJob, since := call.Creating() && jobs.AppliesTo(call.Class), time.Now()
	listed := func() []string { return those(workflowsOf(call.Object), noneOf(former...)) }
	started := listed()
	err := poll(ctx, call.Describe(), func() (bool, error) {
		if len(started) > 0 {
			return true, nil
		}
		err := call.Reload(ctx)
		if started = listed(); len(started) == 0 && isNewJob {
			started = slices.DeleteFunc([]string{latestWorkflow(ctx, call.Client(), call.Moid).Moid}, oneOf(""))
		}
		if client.IsNotFound(err) {
			return true, nil // the server has forgotten it already
		}
		return len(started) > 0 || !isNewJob || time.Since(since) > 5*time.Second, err
	})
	if err != nil {
		return stillRunning(err)
	}
	return awaitWorkflows(ctx, call, started...)
}

// awaitWorkflows waits for the workflows to end, and then reads the object again.
func awaitWorkflows(ctx context.Context, call *engine.Call, moids ...string) error {
	var failures []error
	for _, moid := range moids {
		var run workflowRun
		since := time.Now()
		err := poll(ctx, "workflow "+moid, func() (done bool, err error) {
			if run, err = readWorkflow(ctx, call.Client(), moid); client.IsNotFound(err) && time.Since(since) < shortLag {
				return false, nil // it is not readable yet
			}
			return run.ended(), err
		})
		if err != nil {
			return stillRunning(err)
		}
		failures = append(failures, run.failure(ctx, call.Client()))
		_ = call.Reload(ctx) // the outcome is known; at worst, state lags until the next refresh
	}
	return errors.Join(failures...)
}
