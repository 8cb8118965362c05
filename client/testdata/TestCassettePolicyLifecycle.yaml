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
        body: '{"Count":1,"ObjectType":"organization.Organization.List","Results":[{"ClassId":"organization.Organization","Moid":"6f0cfc1c776f86ed00000001","Name":"default","ObjectType":"organization.Organization"}]}'
        headers:
            Date:
                - Sat, 02 Jan 2027 17:44:06 GMT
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
        body: '{"Name":"cassette-test","NtpServers":["ntp.example.com"],"Organization":{"Moid":"6f0cfc1c776f86ed00000001"}}'
        url: https://intersight.invalid/api/v1/ntp/Policies
        method: POST
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: '{"AccountMoid":"5f0000007564612d30acc001","Ancestors":[],"ApplianceAccount":null,"AuthenticatedNtpServers":[],"ClassId":"ntp.Policy","CreateTime":"2027-01-02T17:44:06.323Z","Description":"","DisplayNames":{"hierarchical":["cassette-test"],"short":["cassette-test"]},"DomainGroupMoid":"5f0000007564612d30d06001","Enabled":true,"ModTime":"2027-01-02T17:44:06.323063152Z","Moid":"6f0cfc1c776f86ed0000006e","Name":"cassette-test","NtpServers":["ntp.example.com"],"ObjectType":"ntp.Policy","Organization":{"ClassId":"mo.MoRef","Moid":"6f0cfc1c776f86ed00000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6f0cfc1c776f86ed00000001"},"Owners":["5f0000007564612d30acc001"],"Parent":null,"PermissionResources":[{"ClassId":"mo.MoRef","Moid":"6f0cfc1c776f86ed00000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6f0cfc1c776f86ed00000001"}],"Profiles":[],"SharedScope":"","Tags":[],"Timezone":"Pacific/Niue","VersionContext":null}'
        headers:
            Date:
                - Sat, 02 Jan 2027 17:44:06 GMT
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
        body: '{"Description":"changed"}'
        url: https://intersight.invalid/api/v1/ntp/Policies/6f0cfc1c776f86ed0000006e
        method: PATCH
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: '{"AccountMoid":"5f0000007564612d30acc001","Ancestors":[],"ApplianceAccount":null,"AuthenticatedNtpServers":[],"ClassId":"ntp.Policy","CreateTime":"2027-01-02T17:44:06.323Z","Description":"changed","DisplayNames":{"hierarchical":["cassette-test"],"short":["cassette-test"]},"DomainGroupMoid":"5f0000007564612d30d06001","Enabled":true,"ModTime":"2027-01-02T17:44:06.325266634Z","Moid":"6f0cfc1c776f86ed0000006e","Name":"cassette-test","NtpServers":["ntp.example.com"],"ObjectType":"ntp.Policy","Organization":{"ClassId":"mo.MoRef","Moid":"6f0cfc1c776f86ed00000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6f0cfc1c776f86ed00000001"},"Owners":["5f0000007564612d30acc001"],"Parent":null,"PermissionResources":[{"ClassId":"mo.MoRef","Moid":"6f0cfc1c776f86ed00000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6f0cfc1c776f86ed00000001"}],"Profiles":[],"SharedScope":"","Tags":[],"Timezone":"Pacific/Niue","VersionContext":null}'
        headers:
            Date:
                - Sat, 02 Jan 2027 17:44:06 GMT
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
        url: https://intersight.invalid/api/v1/ntp/Policies/6f0cfc1c776f86ed0000006e
        method: GET
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: '{"AccountMoid":"5f0000007564612d30acc001","Ancestors":[],"ApplianceAccount":null,"AuthenticatedNtpServers":[],"ClassId":"ntp.Policy","CreateTime":"2027-01-02T17:44:06.323Z","Description":"changed","DisplayNames":{"hierarchical":["cassette-test"],"short":["cassette-test"]},"DomainGroupMoid":"5f0000007564612d30d06001","Enabled":true,"ModTime":"2027-01-02T17:44:06.325Z","Moid":"6f0cfc1c776f86ed0000006e","Name":"cassette-test","NtpServers":["ntp.example.com"],"ObjectType":"ntp.Policy","Organization":{"ClassId":"mo.MoRef","Moid":"6f0cfc1c776f86ed00000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6f0cfc1c776f86ed00000001"},"Owners":["5f0000007564612d30acc001"],"Parent":null,"PermissionResources":[{"ClassId":"mo.MoRef","Moid":"6f0cfc1c776f86ed00000001","ObjectType":"organization.Organization","link":"https://intersight.invalid/api/v1/organization/Organizations/6f0cfc1c776f86ed00000001"}],"Profiles":[],"SharedScope":"","Tags":[],"Timezone":"Pacific/Niue","VersionContext":null}'
        headers:
            Date:
                - Sat, 02 Jan 2027 17:44:06 GMT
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
        url: https://intersight.invalid/api/v1/ntp/Policies/6f0cfc1c776f86ed0000006e
        method: DELETE
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: ""
        headers:
            Date:
                - Sat, 02 Jan 2027 17:44:06 GMT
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
        url: https://intersight.invalid/api/v1/ntp/Policies/6f0cfc1c776f86ed0000006e
        method: GET
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: '{"code":"NotFound","message":"The object ''6f0cfc1c776f86ed0000006e'' does not exist.","messageId":"barcelona_request_object_does_not_exist","messageParams":{"1":"6f0cfc1c776f86ed0000006e"},"traceId":"NB007a1e88d165136833bc9e3655603c29"}'
        headers:
            Date:
                - Sat, 02 Jan 2027 17:44:06 GMT
        status: 404 Not Found
        code: 404
        duration: 0s
