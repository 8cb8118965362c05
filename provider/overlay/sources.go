package overlay

import "terraform-provider-intersight/provider/engine"

// An image or a template that is deleted and published again gets a new Moid.
// What was made from it is as good as before, and must not be made again.
var sources = engine.PropertyOverlay{
	On: []string{
		"os.Install.Image", "os.Install.OsduImage", "os.Install.ConfigurationFile",
		"os.BulkInstallInfo.OsImage", "os.BulkInstallInfo.ScuImage", "os.BulkInstallInfo.ConfigurationFile",
		"firmware.UpgradeBase.Distributable", "firmware.UpgradeBase.Release",
		"bulk.MoCloner.Sources", "bulk.MoDeepCloner.Source", "bulk.MoMerger.Sources",
		"workflow.WorkflowInfo.WorkflowDefinition",
	},
	Quirks: engine.Source,
}
