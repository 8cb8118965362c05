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

- reason: The version was read as a number on its way into the document. Upstream's states hold "3.0".
  properties: [hyperflex.HealthCheckDefinition.MinimumHyperFlexVersion]
  set: {default: "3.0"}

- reason: A post cannot be read back, so upstream makes a new one on any change.
  classes: [feedback.FeedbackPost]
  set: {operations: [create]}
