package overlay

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-log/tflog"

	"terraform-provider-intersight/client"
)

const workflowClass = "workflow.WorkflowInfo"

// workflowsOf returns the Moids of the workflows that the objects point to.
func workflowsOf(docs ...client.Document) []string {
	var moids []string
	for _, doc := range docs {
		for _, name := range workflowLinks {
			for _, workflow := range objects(doc[name]) {
				moids = append(moids, moidOf(workflow))
			}
		}
	}
	return those(moids, noneOf(""))
}

var workflowLinks = []string{"RunningWorkflows", "WorkflowInfo", "Workflow", "ActionWorkflowInfo", "RollbackWorkflows"}

type workflowRun struct{ client.WorkflowWorkflowInfo }

func readWorkflow(ctx context.Context, api *client.Client, moid string) (workflowRun, error) {
	doc, err := api.Get(ctx, workflowClass, moid)
	if err != nil {
		return workflowRun{}, err
	}
	info, err := client.Decode[client.WorkflowWorkflowInfo](doc)
	run := workflowRun{info}
	tflog.Info(ctx, "Workflow progress", map[string]any{"workflow": run.Name, "moid": moid, "status": run.state(), "percent": run.Progress})
	return run, err
}

// latestWorkflow returns the last one to run on an object. It is a further hint, so a failure to find it counts as none.
func latestWorkflow(ctx context.Context, api *client.Client, subject string) workflowRun {
	for _, link := range []string{"AssociatedObject.Moid", "WorkflowCtx.TargetCtxList.TargetMoid"} {
		query := client.Query{Filter: client.Eq(link, subject), OrderBy: "CreateTime desc", Limit: 1}
		if found, _ := api.List(ctx, workflowClass, query); len(found) > 0 {
			info, _ := client.Decode[client.WorkflowWorkflowInfo](found[0])
			return workflowRun{info}
		}
	}
	return workflowRun{}
}

func (w workflowRun) state() string { return cmp.Or(w.WorkflowStatus, w.Status) }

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
	tasks, err := w.tasks(ctx, api)
	for _, doc := range tasks {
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
	return fmt.Errorf("workflow %q (%s) ended as %s: %s", w.Name, w.Moid, w.state(), cmp.Or(strings.Join(reasons, "; "), "it gives no reason"))
}

func (w workflowRun) tasks(ctx context.Context, api *client.Client) ([]client.Document, error) {
	expanded, err := api.Get(ctx, workflowClass, w.Moid, "TaskInfos")
	if tasks := objects(expanded["TaskInfos"]); err == nil && len(tasks) > 0 && tasks[0]["ClassId"] != "mo.MoRef" {
		return tasks, nil
	}
	// An appliance may not expand them.
	return api.List(ctx, "workflow.TaskInfo", client.Query{Filter: client.Eq("WorkflowInfo.Moid", w.Moid)})
}
