# Our corrections to the imported description in classes/. They survive an import,
# and make generate fails if one names something that is gone.
#
# Each has a reason, names classes or properties (on the class that declares them),
# and sets facts with the keys of classes/*.yaml. "Upstream" is CiscoDevNet/intersight.

- reason: >-
    Upstream has no such attribute. A new nested key would break configurations in
    attribute syntax, and these stay reachable through additional_properties.
  properties:
    - hcl.ServerHwCatalogInfo.Ext_Id
    - mo.BaseMo.DisplayNames
    - mo.MoRef.link
    - search.TagItem.Ext_Moid
  set: {hidden: true}

- reason: The server sets these. Upstream calls them read-only and never sends them.
  properties:
    - fabric.NetFlowExporter.Version
    - fabric.NetFlowMonitor.VnicUsageCount
    - oprs.Deployment.TimeStamp
    - oprs.SyncTargetListMessage.TimeStamp
    - softwarerepository.File.ReleaseDate
    - softwarerepository.Release.ReleaseDate
  set: {readOnly: true}

- reason: >-
    Inputs that nobody reads back. As returned secrets they would make the results of
    widely used data sources sensitive, down to their Moids.
  properties:
    - asset.IntersightDeviceConnectorConnection.SecurityToken
    - compute.StorageControllerOperation.EncryptionKey
    - os.Answers.ProductKey
  set: {writeOnly: true}

- reason: The version was read as a number on its way into the document. Upstream's states hold "3.0".
  properties: [hyperflex.HealthCheckDefinition.MinimumHyperFlexVersion]
  set: {default: "3.0"}

- reason: A post cannot be read back, so upstream makes a new one on any change.
  classes: [feedback.FeedbackPost]
  set: {operations: [create]}

- reason: Upstream also accepts hyphens.
  properties: [cond.CustomHclBaseline.OsVendor]
  set: {pattern: '^$|^[a-zA-Z0-9_ -]+$'}

- reason: Upstream also accepts hyphens and parentheses.
  properties: [cond.CustomHclBaseline.OsVersion]
  set: {pattern: '^$|^[a-zA-Z0-9_ .()-]+$'}

- reason: &netflow The document lacks the limits on NetFlow settings, which upstream checks.
  properties: [fabric.NetFlowExporter.Name, fabric.NetFlowMonitor.Name, fabric.NetFlowRecord.Name]
  set: {pattern: '^[a-zA-Z0-9_.:-]{1,64}$'}
- reason: *netflow
  properties: [vnic.NetFlowMonitorSession.MonitorName]
  set: {pattern: '^$|^[a-zA-Z0-9_.:-]{1,64}$'}
- reason: *netflow
  properties: [fabric.NetFlowExporter.Dscp]
  set: {minimum: 0, maximum: 63}
- reason: *netflow
  properties:
    - fabric.NetFlowExporter.OptionExporterStatsTimeout
    - fabric.NetFlowExporter.OptionInterfaceTableTimeout
    - fabric.NetFlowExporter.TemplateDataTimeout
  set: {minimum: 60, maximum: 86400}
- reason: *netflow
  properties: [fabric.NetFlowExporter.UdpPort]
  set: {minimum: 1, maximum: 65535}
- reason: *netflow
  properties: [fabric.VlanExportInterface.VlanId]
  set: {minimum: 1, maximum: 4095}
- reason: *netflow
  properties:
    - fabric.VlanExportInterface.SwitchAip
    - fabric.VlanExportInterface.SwitchAsubnetmask
    - fabric.VlanExportInterface.SwitchBsubnetmask
  set: {pattern: '^([1-9]|[1-9][0-9]|1[0-9][0-9]|2[0-4][0-9]|25[0-5])(\.([0-9]|[1-9][0-9]|1[0-9][0-9]|2[0-4][0-9]|25[0-5])){3}$'}
- reason: *netflow
  properties: [fabric.VlanExportInterface.SwitchBip]
  set: {pattern: '^$|^([1-9]|[1-9][0-9]|1[0-9][0-9]|2[0-4][0-9]|25[0-5])(\.([0-9]|[1-9][0-9]|1[0-9][0-9]|2[0-4][0-9]|25[0-5])){3}$'}
