---
# Recorded from the simulator.
version: 2
interactions:
    - id: 0
      request:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: 0
        host: ""
        url: https://intersight.invalid/api/v1/organization/Organizations?%24filter=Name+eq+%27default%27&%24inlinecount=allpages&%24select=Name&%24top=1000
        method: GET
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: '{"Count":1,"ObjectType":"organization.Organization.List","Results":[{"ClassId":"organization.Organization","Moid":"6513a06b82a0603800000001","Name":"default","ObjectType":"organization.Organization"}]}'
        headers:
            Date:
                - Sat, 02 Jan 2027 18:14:06 GMT
        status: 200 OK
        code: 200
        duration: 0s
    - id: 1
      request:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: 0
        host: ""
        body: '{"Name":"cassette-test","NtpServers":["ntp.example.com"],"Organization":{"Moid":"6513a06b82a0603800000001"}}'
        url: https://intersight.invalid/api/v1/ntp/Policies
        method: POST
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: '{"AccountMoid":"5f0000007564612d30acc001","Ancestors":[],"ApplianceAccount":null,"AuthenticatedNtpServers":[],"ClassId":"ntp.Policy","CreateTime":"2027-01-02T18:14:06.226Z","Description":"","DisplayNames":{"hierarchical":["cassette-test"],"short":["cassette-test"]},"DomainGroupMoid":"5f0000007564612d30d06001","Enabled":true,"ModTime":"2027-01-02T18:14:06.226100429Z","Moid":"6513a06b82a060380000006e","Name":"cassette-test","NtpServers":["ntp.example.com"],"ObjectType":"ntp.Policy","Organization":{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6513a06b82a0603800000001"},"Owners":["5f0000007564612d30acc001"],"Parent":null,"PermissionResources":[{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6513a06b82a0603800000001"}],"Profiles":[],"SharedScope":"","Tags":[],"Timezone":"Pacific/Niue","VersionContext":null}'
        headers:
            Date:
                - Sat, 02 Jan 2027 18:14:06 GMT
        status: 200 OK
        code: 200
        duration: 0s
    - id: 2
      request:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: 0
        host: ""
        body: '{"Description":"the template''s","Name":"cassette-test","Organization":{"Moid":"6513a06b82a0603800000001"},"PolicyBucket":[{"ClassId":"mo.MoRef","Moid":"6513a06b82a060380000006e","ObjectType":"ntp.Policy"}]}'
        url: https://intersight.invalid/api/v1/server/ProfileTemplates
        method: POST
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: '{"AccountMoid":"5f0000007564612d30acc001","Action":"No-op","ActionParams":[],"Ancestors":[],"ClassId":"server.ProfileTemplate","ConfigContext":{"ClassId":"policy.ConfigContext","ConfigState":"","ConfigStateSummary":"None","ConfigType":"","ControlAction":"ConfigChange","ErrorState":"","InconsistencyReason":[],"ObjectType":"policy.ConfigContext","OperState":""},"ConfigResult":null,"CreateTime":"2027-01-02T18:14:06.23Z","DeployedPolicies":[],"Description":"the template''s","DisplayNames":{"hierarchical":["cassette-test"],"short":["cassette-test"]},"DomainGroupMoid":"5f0000007564612d30d06001","EnableOverride":false,"ManagementMode":"IntersightStandalone","ModTime":"2027-01-02T18:14:06.230011372Z","Moid":"6513a06b82a060380000006f","Name":"cassette-test","ObjectType":"server.ProfileTemplate","Organization":{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6513a06b82a0603800000001"},"Owners":["5f0000007564612d30acc001"],"Parent":null,"PartiallyDeployedPolicies":[],"PermissionResources":[{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6513a06b82a0603800000001"}],"PolicyBucket":[{"ClassId":"mo.MoRef","Moid":"6513a06b82a060380000006e","ObjectType":"ntp.Policy","link":"https://intersight.invalid/api/v1/ntp/Policies/6513a06b82a060380000006e"}],"PolicyChangeDetails":[],"RemovedPolicies":[],"ReportedPolicyChanges":[],"ScheduledActions":[],"SharedScope":"","SrcTemplate":null,"Tags":[],"TargetPlatform":"Standalone","TemplateActions":[],"Type":"instance","UpdateStatus":"None","Usage":0,"UsageCount":0,"UuidAddressType":"NONE","UuidPool":null,"VersionContext":null}'
        headers:
            Date:
                - Sat, 02 Jan 2027 18:14:06 GMT
        status: 200 OK
        code: 200
        duration: 0s
    - id: 3
      request:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: 0
        host: ""
        body: '{"Description":"its own","Name":"cassette-test","Organization":{"Moid":"6513a06b82a0603800000001"}}'
        url: https://intersight.invalid/api/v1/server/Profiles
        method: POST
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: '{"AccountMoid":"5f0000007564612d30acc001","Action":"No-op","ActionParams":[],"Ancestors":[],"AssignedServer":null,"AssociatedServer":null,"AssociatedServerPool":null,"ClassId":"server.Profile","ConfigChangeContext":{"ClassId":"policy.ConfigChangeContext","ConfigChangeError":"","ConfigChangeState":"Ok","InitialConfigContext":{"ClassId":"policy.ConfigContext","ConfigState":"","ConfigStateSummary":"None","ConfigType":"","ControlAction":"","ErrorState":"","InconsistencyReason":[],"ObjectType":"policy.ConfigContext","OperState":""},"ObjectType":"policy.ConfigChangeContext"},"ConfigChangeDetails":[],"ConfigChanges":{"Changes":[],"ClassId":"policy.ConfigChange","Disruptions":[],"ObjectType":"policy.ConfigChange","PolicyDisruptions":[]},"ConfigContext":{"ClassId":"policy.ConfigContext","ConfigState":"Not-assigned","ConfigStateSummary":"Not-assigned","ConfigType":"","ControlAction":"No-op","ErrorState":"","InconsistencyReason":[],"ObjectType":"policy.ConfigContext","OperState":""},"ConfigResult":{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000071","ObjectType":"server.ConfigResult","link":"https://intersight.invalid/api/v1/server/ConfigResults/6513a06b82a0603800000071"},"CreateTime":"2027-01-02T18:14:06.237Z","DeployStatus":"None","DeployedPolicies":[],"DeployedSwitches":"None","Description":"its own","DisplayNames":{"hierarchical":["cassette-test"],"short":["cassette-test"]},"DomainGroupMoid":"5f0000007564612d30d06001","InternalReservationReferences":[],"IsPmcDeployedSecurePassphraseSet":false,"LeasedServer":null,"LocationDetails":{"Address":{"Address1":"","Address2":"","City":"","ClassId":"comm.PhysicalAddress","Country":"Unknown","ObjectType":"comm.PhysicalAddress","PostalCode":"","StateProvince":""},"ClassId":"comm.GeoLocationDetails","Coordinates":{"ClassId":"comm.GeoPoint","Latitude":0,"Longitude":0,"ObjectType":"comm.GeoPoint"},"Name":"","ObjectType":"comm.GeoLocationDetails"},"ManagementMode":"IntersightStandalone","ModTime":"2027-01-02T18:14:06.23781772Z","Moid":"6513a06b82a0603800000070","Name":"cassette-test","ObjectType":"server.Profile","Organization":{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6513a06b82a0603800000001"},"OverriddenList":[],"Owners":["5f0000007564612d30acc001"],"Parent":null,"PartiallyDeployedPolicies":[],"PermissionResources":[{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6513a06b82a0603800000001"}],"PolicyBucket":[],"PolicyChangeDetails":[],"PostDeployAction":[],"RemovedPolicies":[],"ReportedPolicyChanges":[],"ReservationReferences":[],"ResourceLease":null,"RunningWorkflows":[],"ScheduledActions":[],"ServerAssignmentMode":"None","ServerPool":null,"ServerPreAssignBySerial":"","ServerPreAssignBySlot":{"ChassisId":0,"ClassId":"server.ServerAssignTypeSlot","DomainName":"","ObjectType":"server.ServerAssignTypeSlot","SlotId":0},"SharedScope":"","SrcTemplate":null,"StaticUuidAddress":"","Tags":[{"AncestorDefinitions":[],"Definition":null,"Key":"cisco.meta.sharingpresent","Propagated":false,"SysTag":true,"Type":"KeyValue","Value":"true"}],"TargetPlatform":"Standalone","TemplateActions":[],"TemplateSyncErrors":[],"TemplateSyncStatus":"None","Type":"instance","UndeployWfTasks":[],"UserLabel":"","Uuid":"","UuidAddressType":"NONE","UuidLease":null,"UuidPool":null,"VersionContext":null}'
        headers:
            Date:
                - Sat, 02 Jan 2027 18:14:06 GMT
        status: 200 OK
        code: 200
        duration: 0s
    - id: 4
      request:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: 0
        host: ""
        body: '{"ClassId":"bulk.MoMerger","MergeAction":"Replace","ObjectType":"bulk.MoMerger","Sources":[{"ClassId":"server.ProfileTemplate","Moid":"6513a06b82a060380000006f","ObjectType":"server.ProfileTemplate"}],"Targets":[{"ClassId":"server.Profile","Moid":"6513a06b82a0603800000070","ObjectType":"server.Profile"}]}'
        url: https://intersight.invalid/api/v1/bulk/MoMergers
        method: POST
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: '{"Responses":[{"Body":{"AccountMoid":"5f0000007564612d30acc001","Action":"No-op","ActionParams":[],"Ancestors":[],"AssignedServer":null,"AssociatedServer":null,"AssociatedServerPool":null,"ClassId":"server.Profile","ConfigChangeContext":{"ClassId":"policy.ConfigChangeContext","ConfigChangeError":"","ConfigChangeState":"Ok","InitialConfigContext":{"ClassId":"policy.ConfigContext","ConfigState":"","ConfigStateSummary":"None","ConfigType":"","ControlAction":"","ErrorState":"","InconsistencyReason":[],"ObjectType":"policy.ConfigContext","OperState":""},"ObjectType":"policy.ConfigChangeContext"},"ConfigChangeDetails":[],"ConfigChanges":{"Changes":[],"ClassId":"policy.ConfigChange","Disruptions":[],"ObjectType":"policy.ConfigChange","PolicyDisruptions":[]},"ConfigContext":{"ClassId":"policy.ConfigContext","ConfigState":"Not-assigned","ConfigStateSummary":"Not-assigned","ConfigType":"","ControlAction":"No-op","ErrorState":"","InconsistencyReason":[],"ObjectType":"policy.ConfigContext","OperState":""},"ConfigResult":{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000071","ObjectType":"server.ConfigResult","link":"https://intersight.invalid/api/v1/server/ConfigResults/6513a06b82a0603800000071"},"CreateTime":"2027-01-02T18:14:06.237Z","DeployStatus":"None","DeployedPolicies":[],"DeployedSwitches":"None","Description":"the template''s","DisplayNames":{"hierarchical":["cassette-test"],"short":["cassette-test"]},"DomainGroupMoid":"5f0000007564612d30d06001","InternalReservationReferences":[],"IsPmcDeployedSecurePassphraseSet":false,"LeasedServer":null,"LocationDetails":{"Address":{"Address1":"","Address2":"","City":"","ClassId":"comm.PhysicalAddress","Country":"Unknown","ObjectType":"comm.PhysicalAddress","PostalCode":"","StateProvince":""},"ClassId":"comm.GeoLocationDetails","Coordinates":{"ClassId":"comm.GeoPoint","Latitude":0,"Longitude":0,"ObjectType":"comm.GeoPoint"},"Name":"","ObjectType":"comm.GeoLocationDetails"},"ManagementMode":"IntersightStandalone","ModTime":"2027-01-02T18:14:06.240087546Z","Moid":"6513a06b82a0603800000070","Name":"cassette-test","ObjectType":"server.Profile","Organization":{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6513a06b82a0603800000001"},"OverriddenList":[],"Owners":["5f0000007564612d30acc001"],"Parent":null,"PartiallyDeployedPolicies":[],"PermissionResources":[{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6513a06b82a0603800000001"}],"PolicyBucket":[{"ClassId":"mo.MoRef","Moid":"6513a06b82a060380000006e","ObjectType":"ntp.Policy","link":"https://intersight.invalid/api/v1/ntp/Policies/6513a06b82a060380000006e"}],"PolicyChangeDetails":[],"PostDeployAction":[],"RemovedPolicies":[],"ReportedPolicyChanges":[],"ReservationReferences":[],"ResourceLease":null,"RunningWorkflows":[],"ScheduledActions":[],"ServerAssignmentMode":"None","ServerPool":null,"ServerPreAssignBySerial":"","ServerPreAssignBySlot":{"ChassisId":0,"ClassId":"server.ServerAssignTypeSlot","DomainName":"","ObjectType":"server.ServerAssignTypeSlot","SlotId":0},"SharedScope":"","SrcTemplate":null,"StaticUuidAddress":"","Tags":[{"AncestorDefinitions":[],"Definition":null,"Key":"cisco.meta.sharingpresent","Propagated":false,"SysTag":true,"Type":"KeyValue","Value":"true"}],"TargetPlatform":"Standalone","TemplateActions":[],"TemplateSyncErrors":[],"TemplateSyncStatus":"None","Type":"instance","UndeployWfTasks":[],"UserLabel":"","Uuid":"","UuidAddressType":"NONE","UuidLease":null,"UuidPool":null,"VersionContext":null},"ClassId":"bulk.RestResult","ObjectType":"bulk.RestResult","Status":200}],"Sources":[{"ClassId":"server.ProfileTemplate","Moid":"6513a06b82a060380000006f","ObjectType":"server.ProfileTemplate"}],"Targets":[{"ClassId":"server.Profile","Moid":"6513a06b82a0603800000070","ObjectType":"server.Profile"}]}'
        headers:
            Date:
                - Sat, 02 Jan 2027 18:14:06 GMT
        status: 200 OK
        code: 200
        duration: 0s
    - id: 5
      request:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: 0
        host: ""
        body: '{"Description":"its own"}'
        url: https://intersight.invalid/api/v1/server/Profiles/6513a06b82a0603800000070
        method: PATCH
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: '{"AccountMoid":"5f0000007564612d30acc001","Action":"No-op","ActionParams":[],"Ancestors":[],"AssignedServer":null,"AssociatedServer":null,"AssociatedServerPool":null,"ClassId":"server.Profile","ConfigChangeContext":{"ClassId":"policy.ConfigChangeContext","ConfigChangeError":"","ConfigChangeState":"Ok","InitialConfigContext":{"ClassId":"policy.ConfigContext","ConfigState":"","ConfigStateSummary":"None","ConfigType":"","ControlAction":"","ErrorState":"","InconsistencyReason":[],"ObjectType":"policy.ConfigContext","OperState":""},"ObjectType":"policy.ConfigChangeContext"},"ConfigChangeDetails":[],"ConfigChanges":{"Changes":[],"ClassId":"policy.ConfigChange","Disruptions":[],"ObjectType":"policy.ConfigChange","PolicyDisruptions":[]},"ConfigContext":{"ClassId":"policy.ConfigContext","ConfigState":"Not-assigned","ConfigStateSummary":"Not-assigned","ConfigType":"","ControlAction":"No-op","ErrorState":"","InconsistencyReason":[],"ObjectType":"policy.ConfigContext","OperState":""},"ConfigResult":{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000071","ObjectType":"server.ConfigResult","link":"https://intersight.invalid/api/v1/server/ConfigResults/6513a06b82a0603800000071"},"CreateTime":"2027-01-02T18:14:06.237Z","DeployStatus":"None","DeployedPolicies":[],"DeployedSwitches":"None","Description":"its own","DisplayNames":{"hierarchical":["cassette-test"],"short":["cassette-test"]},"DomainGroupMoid":"5f0000007564612d30d06001","InternalReservationReferences":[],"IsPmcDeployedSecurePassphraseSet":false,"LeasedServer":null,"LocationDetails":{"Address":{"Address1":"","Address2":"","City":"","ClassId":"comm.PhysicalAddress","Country":"Unknown","ObjectType":"comm.PhysicalAddress","PostalCode":"","StateProvince":""},"ClassId":"comm.GeoLocationDetails","Coordinates":{"ClassId":"comm.GeoPoint","Latitude":0,"Longitude":0,"ObjectType":"comm.GeoPoint"},"Name":"","ObjectType":"comm.GeoLocationDetails"},"ManagementMode":"IntersightStandalone","ModTime":"2027-01-02T18:14:06.251333885Z","Moid":"6513a06b82a0603800000070","Name":"cassette-test","ObjectType":"server.Profile","Organization":{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6513a06b82a0603800000001"},"OverriddenList":[],"Owners":["5f0000007564612d30acc001"],"Parent":null,"PartiallyDeployedPolicies":[],"PermissionResources":[{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6513a06b82a0603800000001"}],"PolicyBucket":[{"ClassId":"mo.MoRef","Moid":"6513a06b82a060380000006e","ObjectType":"ntp.Policy","link":"https://intersight.invalid/api/v1/ntp/Policies/6513a06b82a060380000006e"}],"PolicyChangeDetails":[],"PostDeployAction":[],"RemovedPolicies":[],"ReportedPolicyChanges":[],"ReservationReferences":[],"ResourceLease":null,"RunningWorkflows":[],"ScheduledActions":[],"ServerAssignmentMode":"None","ServerPool":null,"ServerPreAssignBySerial":"","ServerPreAssignBySlot":{"ChassisId":0,"ClassId":"server.ServerAssignTypeSlot","DomainName":"","ObjectType":"server.ServerAssignTypeSlot","SlotId":0},"SharedScope":"","SrcTemplate":null,"StaticUuidAddress":"","Tags":[{"AncestorDefinitions":[],"Definition":null,"Key":"cisco.meta.sharingpresent","Propagated":false,"SysTag":true,"Type":"KeyValue","Value":"true"}],"TargetPlatform":"Standalone","TemplateActions":[],"TemplateSyncErrors":[],"TemplateSyncStatus":"None","Type":"instance","UndeployWfTasks":[],"UserLabel":"","Uuid":"","UuidAddressType":"NONE","UuidLease":null,"UuidPool":null,"VersionContext":null}'
        headers:
            Date:
                - Sat, 02 Jan 2027 18:14:06 GMT
        status: 200 OK
        code: 200
        duration: 0s
    - id: 6
      request:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: 0
        host: ""
        body: '{"SrcTemplate":{"ClassId":"mo.MoRef","Moid":"6513a06b82a060380000006f","ObjectType":"server.ProfileTemplate"}}'
        url: https://intersight.invalid/api/v1/server/Profiles/6513a06b82a0603800000070
        method: PATCH
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: '{"AccountMoid":"5f0000007564612d30acc001","Action":"No-op","ActionParams":[],"Ancestors":[],"AssignedServer":null,"AssociatedServer":null,"AssociatedServerPool":null,"ClassId":"server.Profile","ConfigChangeContext":{"ClassId":"policy.ConfigChangeContext","ConfigChangeError":"","ConfigChangeState":"Ok","InitialConfigContext":{"ClassId":"policy.ConfigContext","ConfigState":"","ConfigStateSummary":"None","ConfigType":"","ControlAction":"","ErrorState":"","InconsistencyReason":[],"ObjectType":"policy.ConfigContext","OperState":""},"ObjectType":"policy.ConfigChangeContext"},"ConfigChangeDetails":[],"ConfigChanges":{"Changes":[],"ClassId":"policy.ConfigChange","Disruptions":[],"ObjectType":"policy.ConfigChange","PolicyDisruptions":[]},"ConfigContext":{"ClassId":"policy.ConfigContext","ConfigState":"Not-assigned","ConfigStateSummary":"Not-assigned","ConfigType":"","ControlAction":"No-op","ErrorState":"","InconsistencyReason":[],"ObjectType":"policy.ConfigContext","OperState":""},"ConfigResult":{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000071","ObjectType":"server.ConfigResult","link":"https://intersight.invalid/api/v1/server/ConfigResults/6513a06b82a0603800000071"},"CreateTime":"2027-01-02T18:14:06.237Z","DeployStatus":"None","DeployedPolicies":[],"DeployedSwitches":"None","Description":"its own","DisplayNames":{"hierarchical":["cassette-test"],"short":["cassette-test"]},"DomainGroupMoid":"5f0000007564612d30d06001","InternalReservationReferences":[],"IsPmcDeployedSecurePassphraseSet":false,"LeasedServer":null,"LocationDetails":{"Address":{"Address1":"","Address2":"","City":"","ClassId":"comm.PhysicalAddress","Country":"Unknown","ObjectType":"comm.PhysicalAddress","PostalCode":"","StateProvince":""},"ClassId":"comm.GeoLocationDetails","Coordinates":{"ClassId":"comm.GeoPoint","Latitude":0,"Longitude":0,"ObjectType":"comm.GeoPoint"},"Name":"","ObjectType":"comm.GeoLocationDetails"},"ManagementMode":"IntersightStandalone","ModTime":"2027-01-02T18:14:06.252793782Z","Moid":"6513a06b82a0603800000070","Name":"cassette-test","ObjectType":"server.Profile","Organization":{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6513a06b82a0603800000001"},"OverriddenList":[],"Owners":["5f0000007564612d30acc001"],"Parent":null,"PartiallyDeployedPolicies":[],"PermissionResources":[{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6513a06b82a0603800000001"}],"PolicyBucket":[{"ClassId":"mo.MoRef","Moid":"6513a06b82a060380000006e","ObjectType":"ntp.Policy","link":"https://intersight.invalid/api/v1/ntp/Policies/6513a06b82a060380000006e"}],"PolicyChangeDetails":[],"PostDeployAction":[],"RemovedPolicies":[],"ReportedPolicyChanges":[],"ReservationReferences":[],"ResourceLease":null,"RunningWorkflows":[],"ScheduledActions":[],"ServerAssignmentMode":"None","ServerPool":null,"ServerPreAssignBySerial":"","ServerPreAssignBySlot":{"ChassisId":0,"ClassId":"server.ServerAssignTypeSlot","DomainName":"","ObjectType":"server.ServerAssignTypeSlot","SlotId":0},"SharedScope":"","SrcTemplate":{"ClassId":"mo.MoRef","Moid":"6513a06b82a060380000006f","ObjectType":"server.ProfileTemplate","link":"https://intersight.invalid/api/v1/server/ProfileTemplates/6513a06b82a060380000006f"},"StaticUuidAddress":"","Tags":[{"AncestorDefinitions":[],"Definition":null,"Key":"cisco.meta.sharingpresent","Propagated":false,"SysTag":true,"Type":"KeyValue","Value":"true"}],"TargetPlatform":"Standalone","TemplateActions":[],"TemplateSyncErrors":[],"TemplateSyncStatus":"None","Type":"instance","UndeployWfTasks":[],"UserLabel":"","Uuid":"","UuidAddressType":"NONE","UuidLease":null,"UuidPool":null,"VersionContext":null}'
        headers:
            Date:
                - Sat, 02 Jan 2027 18:14:06 GMT
        status: 200 OK
        code: 200
        duration: 0s
    - id: 7
      request:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: 0
        host: ""
        url: https://intersight.invalid/api/v1/server/Profiles/6513a06b82a0603800000070
        method: GET
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: '{"AccountMoid":"5f0000007564612d30acc001","Action":"No-op","ActionParams":[],"Ancestors":[],"AssignedServer":null,"AssociatedServer":null,"AssociatedServerPool":null,"ClassId":"server.Profile","ConfigChangeContext":{"ClassId":"policy.ConfigChangeContext","ConfigChangeError":"","ConfigChangeState":"Ok","InitialConfigContext":{"ClassId":"policy.ConfigContext","ConfigState":"","ConfigStateSummary":"None","ConfigType":"","ControlAction":"","ErrorState":"","InconsistencyReason":[],"ObjectType":"policy.ConfigContext","OperState":""},"ObjectType":"policy.ConfigChangeContext"},"ConfigChangeDetails":[],"ConfigChanges":{"Changes":[],"ClassId":"policy.ConfigChange","Disruptions":[],"ObjectType":"policy.ConfigChange","PolicyDisruptions":[]},"ConfigContext":{"ClassId":"policy.ConfigContext","ConfigState":"Not-assigned","ConfigStateSummary":"Not-assigned","ConfigType":"","ControlAction":"No-op","ErrorState":"","InconsistencyReason":[],"ObjectType":"policy.ConfigContext","OperState":""},"ConfigResult":{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000071","ObjectType":"server.ConfigResult","link":"https://intersight.invalid/api/v1/server/ConfigResults/6513a06b82a0603800000071"},"CreateTime":"2027-01-02T18:14:06.237Z","DeployStatus":"None","DeployedPolicies":[],"DeployedSwitches":"None","Description":"its own","DisplayNames":{"hierarchical":["cassette-test"],"short":["cassette-test"]},"DomainGroupMoid":"5f0000007564612d30d06001","InternalReservationReferences":[],"IsPmcDeployedSecurePassphraseSet":false,"LeasedServer":null,"LocationDetails":{"Address":{"Address1":"","Address2":"","City":"","ClassId":"comm.PhysicalAddress","Country":"Unknown","ObjectType":"comm.PhysicalAddress","PostalCode":"","StateProvince":""},"ClassId":"comm.GeoLocationDetails","Coordinates":{"ClassId":"comm.GeoPoint","Latitude":0,"Longitude":0,"ObjectType":"comm.GeoPoint"},"Name":"","ObjectType":"comm.GeoLocationDetails"},"ManagementMode":"IntersightStandalone","ModTime":"2027-01-02T18:14:06.252Z","Moid":"6513a06b82a0603800000070","Name":"cassette-test","ObjectType":"server.Profile","Organization":{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6513a06b82a0603800000001"},"OverriddenList":[],"Owners":["5f0000007564612d30acc001"],"Parent":null,"PartiallyDeployedPolicies":[],"PermissionResources":[{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6513a06b82a0603800000001"}],"PolicyBucket":[{"ClassId":"mo.MoRef","Moid":"6513a06b82a060380000006e","ObjectType":"ntp.Policy","link":"https://intersight.invalid/api/v1/ntp/Policies/6513a06b82a060380000006e"}],"PolicyChangeDetails":[],"PostDeployAction":[],"RemovedPolicies":[],"ReportedPolicyChanges":[],"ReservationReferences":[],"ResourceLease":null,"RunningWorkflows":[],"ScheduledActions":[],"ServerAssignmentMode":"None","ServerPool":null,"ServerPreAssignBySerial":"","ServerPreAssignBySlot":{"ChassisId":0,"ClassId":"server.ServerAssignTypeSlot","DomainName":"","ObjectType":"server.ServerAssignTypeSlot","SlotId":0},"SharedScope":"","SrcTemplate":{"ClassId":"mo.MoRef","Moid":"6513a06b82a060380000006f","ObjectType":"server.ProfileTemplate","link":"https://intersight.invalid/api/v1/server/ProfileTemplates/6513a06b82a060380000006f"},"StaticUuidAddress":"","Tags":[{"AncestorDefinitions":[],"Definition":null,"Key":"cisco.meta.sharingpresent","Propagated":false,"SysTag":true,"Type":"KeyValue","Value":"true"}],"TargetPlatform":"Standalone","TemplateActions":[],"TemplateSyncErrors":[],"TemplateSyncStatus":"None","Type":"instance","UndeployWfTasks":[],"UserLabel":"","Uuid":"","UuidAddressType":"NONE","UuidLease":null,"UuidPool":null,"VersionContext":null}'
        headers:
            Date:
                - Sat, 02 Jan 2027 18:14:06 GMT
        status: 200 OK
        code: 200
        duration: 0s
    - id: 8
      request:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: 0
        host: ""
        body: '{"SrcTemplate":null}'
        url: https://intersight.invalid/api/v1/server/Profiles/6513a06b82a0603800000070
        method: PATCH
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: '{"AccountMoid":"5f0000007564612d30acc001","Action":"No-op","ActionParams":[],"Ancestors":[],"AssignedServer":null,"AssociatedServer":null,"AssociatedServerPool":null,"ClassId":"server.Profile","ConfigChangeContext":{"ClassId":"policy.ConfigChangeContext","ConfigChangeError":"","ConfigChangeState":"Ok","InitialConfigContext":{"ClassId":"policy.ConfigContext","ConfigState":"","ConfigStateSummary":"None","ConfigType":"","ControlAction":"","ErrorState":"","InconsistencyReason":[],"ObjectType":"policy.ConfigContext","OperState":""},"ObjectType":"policy.ConfigChangeContext"},"ConfigChangeDetails":[],"ConfigChanges":{"Changes":[],"ClassId":"policy.ConfigChange","Disruptions":[],"ObjectType":"policy.ConfigChange","PolicyDisruptions":[]},"ConfigContext":{"ClassId":"policy.ConfigContext","ConfigState":"Not-assigned","ConfigStateSummary":"Not-assigned","ConfigType":"","ControlAction":"No-op","ErrorState":"","InconsistencyReason":[],"ObjectType":"policy.ConfigContext","OperState":""},"ConfigResult":{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000071","ObjectType":"server.ConfigResult","link":"https://intersight.invalid/api/v1/server/ConfigResults/6513a06b82a0603800000071"},"CreateTime":"2027-01-02T18:14:06.237Z","DeployStatus":"None","DeployedPolicies":[],"DeployedSwitches":"None","Description":"its own","DisplayNames":{"hierarchical":["cassette-test"],"short":["cassette-test"]},"DomainGroupMoid":"5f0000007564612d30d06001","InternalReservationReferences":[],"IsPmcDeployedSecurePassphraseSet":false,"LeasedServer":null,"LocationDetails":{"Address":{"Address1":"","Address2":"","City":"","ClassId":"comm.PhysicalAddress","Country":"Unknown","ObjectType":"comm.PhysicalAddress","PostalCode":"","StateProvince":""},"ClassId":"comm.GeoLocationDetails","Coordinates":{"ClassId":"comm.GeoPoint","Latitude":0,"Longitude":0,"ObjectType":"comm.GeoPoint"},"Name":"","ObjectType":"comm.GeoLocationDetails"},"ManagementMode":"IntersightStandalone","ModTime":"2027-01-02T18:14:06.254775058Z","Moid":"6513a06b82a0603800000070","Name":"cassette-test","ObjectType":"server.Profile","Organization":{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6513a06b82a0603800000001"},"OverriddenList":[],"Owners":["5f0000007564612d30acc001"],"Parent":null,"PartiallyDeployedPolicies":[],"PermissionResources":[{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6513a06b82a0603800000001"}],"PolicyBucket":[{"ClassId":"mo.MoRef","Moid":"6513a06b82a060380000006e","ObjectType":"ntp.Policy","link":"https://intersight.invalid/api/v1/ntp/Policies/6513a06b82a060380000006e"}],"PolicyChangeDetails":[],"PostDeployAction":[],"RemovedPolicies":[],"ReportedPolicyChanges":[],"ReservationReferences":[],"ResourceLease":null,"RunningWorkflows":[],"ScheduledActions":[],"ServerAssignmentMode":"None","ServerPool":null,"ServerPreAssignBySerial":"","ServerPreAssignBySlot":{"ChassisId":0,"ClassId":"server.ServerAssignTypeSlot","DomainName":"","ObjectType":"server.ServerAssignTypeSlot","SlotId":0},"SharedScope":"","SrcTemplate":null,"StaticUuidAddress":"","Tags":[{"AncestorDefinitions":[],"Definition":null,"Key":"cisco.meta.sharingpresent","Propagated":false,"SysTag":true,"Type":"KeyValue","Value":"true"}],"TargetPlatform":"Standalone","TemplateActions":[],"TemplateSyncErrors":[],"TemplateSyncStatus":"None","Type":"instance","UndeployWfTasks":[],"UserLabel":"","Uuid":"","UuidAddressType":"NONE","UuidLease":null,"UuidPool":null,"VersionContext":null}'
        headers:
            Date:
                - Sat, 02 Jan 2027 18:14:06 GMT
        status: 200 OK
        code: 200
        duration: 0s
    - id: 9
      request:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: 0
        host: ""
        url: https://intersight.invalid/api/v1/server/Profiles/6513a06b82a0603800000070
        method: GET
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: '{"AccountMoid":"5f0000007564612d30acc001","Action":"No-op","ActionParams":[],"Ancestors":[],"AssignedServer":null,"AssociatedServer":null,"AssociatedServerPool":null,"ClassId":"server.Profile","ConfigChangeContext":{"ClassId":"policy.ConfigChangeContext","ConfigChangeError":"","ConfigChangeState":"Ok","InitialConfigContext":{"ClassId":"policy.ConfigContext","ConfigState":"","ConfigStateSummary":"None","ConfigType":"","ControlAction":"","ErrorState":"","InconsistencyReason":[],"ObjectType":"policy.ConfigContext","OperState":""},"ObjectType":"policy.ConfigChangeContext"},"ConfigChangeDetails":[],"ConfigChanges":{"Changes":[],"ClassId":"policy.ConfigChange","Disruptions":[],"ObjectType":"policy.ConfigChange","PolicyDisruptions":[]},"ConfigContext":{"ClassId":"policy.ConfigContext","ConfigState":"Not-assigned","ConfigStateSummary":"Not-assigned","ConfigType":"","ControlAction":"No-op","ErrorState":"","InconsistencyReason":[],"ObjectType":"policy.ConfigContext","OperState":""},"ConfigResult":{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000071","ObjectType":"server.ConfigResult","link":"https://intersight.invalid/api/v1/server/ConfigResults/6513a06b82a0603800000071"},"CreateTime":"2027-01-02T18:14:06.237Z","DeployStatus":"None","DeployedPolicies":[],"DeployedSwitches":"None","Description":"its own","DisplayNames":{"hierarchical":["cassette-test"],"short":["cassette-test"]},"DomainGroupMoid":"5f0000007564612d30d06001","InternalReservationReferences":[],"IsPmcDeployedSecurePassphraseSet":false,"LeasedServer":null,"LocationDetails":{"Address":{"Address1":"","Address2":"","City":"","ClassId":"comm.PhysicalAddress","Country":"Unknown","ObjectType":"comm.PhysicalAddress","PostalCode":"","StateProvince":""},"ClassId":"comm.GeoLocationDetails","Coordinates":{"ClassId":"comm.GeoPoint","Latitude":0,"Longitude":0,"ObjectType":"comm.GeoPoint"},"Name":"","ObjectType":"comm.GeoLocationDetails"},"ManagementMode":"IntersightStandalone","ModTime":"2027-01-02T18:14:06.254Z","Moid":"6513a06b82a0603800000070","Name":"cassette-test","ObjectType":"server.Profile","Organization":{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6513a06b82a0603800000001"},"OverriddenList":[],"Owners":["5f0000007564612d30acc001"],"Parent":null,"PartiallyDeployedPolicies":[],"PermissionResources":[{"ClassId":"mo.MoRef","Moid":"6513a06b82a0603800000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6513a06b82a0603800000001"}],"PolicyBucket":[{"ClassId":"mo.MoRef","Moid":"6513a06b82a060380000006e","ObjectType":"ntp.Policy","link":"https://intersight.invalid/api/v1/ntp/Policies/6513a06b82a060380000006e"}],"PolicyChangeDetails":[],"PostDeployAction":[],"RemovedPolicies":[],"ReportedPolicyChanges":[],"ReservationReferences":[],"ResourceLease":null,"RunningWorkflows":[],"ScheduledActions":[],"ServerAssignmentMode":"None","ServerPool":null,"ServerPreAssignBySerial":"","ServerPreAssignBySlot":{"ChassisId":0,"ClassId":"server.ServerAssignTypeSlot","DomainName":"","ObjectType":"server.ServerAssignTypeSlot","SlotId":0},"SharedScope":"","SrcTemplate":null,"StaticUuidAddress":"","Tags":[{"AncestorDefinitions":[],"Definition":null,"Key":"cisco.meta.sharingpresent","Propagated":false,"SysTag":true,"Type":"KeyValue","Value":"true"}],"TargetPlatform":"Standalone","TemplateActions":[],"TemplateSyncErrors":[],"TemplateSyncStatus":"None","Type":"instance","UndeployWfTasks":[],"UserLabel":"","Uuid":"","UuidAddressType":"NONE","UuidLease":null,"UuidPool":null,"VersionContext":null}'
        headers:
            Date:
                - Sat, 02 Jan 2027 18:14:06 GMT
        status: 200 OK
        code: 200
        duration: 0s
    - id: 10
      request:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: 0
        host: ""
        url: https://intersight.invalid/api/v1/server/Profiles/6513a06b82a0603800000070
        method: DELETE
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: ""
        headers:
            Date:
                - Sat, 02 Jan 2027 18:14:06 GMT
        status: 200 OK
        code: 200
        duration: 0s
    - id: 11
      request:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: 0
        host: ""
        url: https://intersight.invalid/api/v1/server/ProfileTemplates/6513a06b82a060380000006f
        method: DELETE
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: ""
        headers:
            Date:
                - Sat, 02 Jan 2027 18:14:06 GMT
        status: 200 OK
        code: 200
        duration: 0s
    - id: 12
      request:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: 0
        host: ""
        url: https://intersight.invalid/api/v1/ntp/Policies/6513a06b82a060380000006e
        method: DELETE
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: ""
        headers:
            Date:
                - Sat, 02 Jan 2027 18:14:06 GMT
        status: 200 OK
        code: 200
        duration: 0s
