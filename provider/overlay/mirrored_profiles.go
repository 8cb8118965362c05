package overlay

import (
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

// A policy's list of profiles and a profile's policy bucket are two views of one
// link. A profile that attached itself is not the policy's to detach.
var mirroredProfiles = engine.PropertyOverlay{
	Where:  listsProfiles,
	On:     []string{"fabric.SwitchClusterProfile.SwitchProfiles", "fabric.SwitchClusterProfileTemplate.SwitchProfileTemplates"},
	Quirks: engine.Mirrored,
}

func listsProfiles(p *tables.Property) bool {
	return p.Is(tables.Relationship) && p.Is(tables.Array) && !p.Is(tables.ReadOnly) &&
		(p.Name == "Profiles" || p.Name == "ClusterProfiles" || p.Name == "BackupProfiles")
}
