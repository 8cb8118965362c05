package overlay

import (
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

// The description does not say what tells the members of a list apart. Without
// it, inserting a user would give the next one its predecessor's password.
var memberIdentities = engine.PropertyOverlay{
	Where: func(p *tables.Property) bool {
		return p.Name == "Name" && p.Kind == tables.String && !p.Is(tables.ReadOnly|tables.Array)
	},
	On: []string{
		"mo.Tag.Key", "ntp.AuthNtpServer.ServerName", "snmp.Trap.Destination", "vmedia.Mapping.VolumeName",
		"fabric.SecKey.Id", "adapter.AdapterConfig.SlotId", "adapter.DceInterfaceSettings.InterfaceId",
		"syslog.RemoteClientBase.Hostname",
		"ippool.IpV4Block.From", "ippool.IpV6Block.From", "macpool.Block.From", "fcpool.Block.From", "uuidpool.UuidBlock.From",
	},
	Quirks: engine.Identifies,
}
