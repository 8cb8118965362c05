package overlay

import (
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

// An organization usually comes from a data source, which depends_on makes
// unknown at plan time. That must not replace everything in it. Repository files
// belong to their organization through a catalog.
var organizations = engine.PropertyOverlay{
	Where: func(p *tables.Property) bool {
		return p.Kind == tables.Reference && p.Is(tables.CreateOnly) && (p.Name == "Organization" || p.Name == "Catalog")
	},
	On:     []string{"os.Install.Organization", "os.BulkInstallInfo.Organization", "bulk.MoCloner.Organization", "bulk.MoDeepCloner.Organization", "bulk.MoMerger.Organization", "bulk.Request.Organization"},
	Quirks: engine.Home,
}
