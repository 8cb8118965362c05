package overlay

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

var triggers = &schema.Schema{Type: schema.TypeMap, Optional: true, Elem: &schema.Schema{Type: schema.TypeString}}

// Creating one of these objects makes something happen, after which the server
// changes or forgets it. A class that cannot be read back is always of this kind.
var jobs = engine.ClassOverlay{
	On: []string{
		"appliance.Backup", "appliance.Restore", "appliance.RemoteFileImport", "appliance.ClusterReplaceNode", "appliance.FqdnUpdate",
		"bulk.Export", "bulk.MoCloner", "bulk.MoDeepCloner", "bulk.MoMerger", "bulk.Request",
		"chassis.ConfigImport", "server.ConfigImport", "server.Diagnostics",
		"compute.HostUtilityOperation", "connectorpack.ConnectorPackUpgrade", "cond.CustomHclStatus",
		"firmware.UpgradeBase", "firmware.UnsupportedVersionUpgrade",
		"hyperflex.StartReduceReSync", "hyperflex.VmImportOperation", "hyperflex.VmRestoreOperation",
		"iwotenant.Migrate", "openapi.ProcessFile", "openapi.TaskGenerationRequest",
		"os.Install", "os.BulkInstallInfo", "recovery.OnDemandBackup", "recovery.Restore", "smtp.PolicyTest",
		"techsupportmanagement.TechSupportBundle", "workload.ClearWorkloadTag",
		"workflow.WorkflowInfo", "workflow.RollbackWorkflow", "workflow.CatalogServiceRequest", "workflow.ServiceItemActionInstance",
	},
	Where:      func(class *tables.Class) bool { return !class.Can(tables.Get) },
	Traits:     engine.Job,
	Attributes: map[string]*schema.Schema{engine.Triggers: triggers},
}

// A workflow run cannot be given other inputs: that is another run.
var workflowInputs = engine.PropertyOverlay{On: []string{"workflow.WorkflowInfo.Input"}, Quirks: engine.Replaces}
