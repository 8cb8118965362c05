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
        body: '{"ClassId":"bulk.Request","ObjectType":"bulk.Request","Requests":[{"ClassId":"bulk.RestSubRequest","ObjectType":"bulk.RestSubRequest","TargetMoid":"000000000000000000000000","Uri":"/v1/ntp/Policies","Verb":"DELETE"}]}'
        url: https://intersight.invalid/api/v1/bulk/Requests
        method: POST
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: '{"AccountMoid":"5f0000007564612d30acc001","ActionOnError":"Stop","Actions":[],"Ancestors":[],"AsyncResults":[],"AsyncResultsFailed":[],"CompletionTime":"","CreateTime":"0001-01-01T00:00:00Z","DisplayNames":null,"DomainGroupMoid":"5f0000007564612d30d06001","Headers":[],"ModTime":"0001-01-01T00:00:00Z","NumSubRequests":0,"ObjectType":"bulk.Request","OrgMoid":"","Organization":null,"Owners":["5f0000007564612d30acc001"],"Parent":null,"PermissionResources":[],"RequestReceivedTime":"","Requests":[{"Body":null,"ClassId":"bulk.RestSubRequest","ObjectType":"bulk.RestSubRequest","TargetMoid":"000000000000000000000000","Uri":"/v1/ntp/Policies","Verb":"DELETE"}],"Results":[{"Body":"{\"code\":\"NotFound\",\"message\":\"The object ''000000000000000000000000'' does not exist.\",\"messageId\":\"barcelona_request_object_does_not_exist\",\"messageParams\":{\"1\":\"000000000000000000000000\"},\"traceId\":\"NB3cf55aca06d42e08c20d6988bd9308d7\"}","ClassId":"bulk.RestResult","ObjectType":"bulk.RestResult","Status":404}],"SharedScope":"","SkipDuplicates":false,"Status":"NotStarted","StatusMessage":"","Tags":[],"Uri":"","Verb":"POST","VersionContext":null,"WorkflowInfo":null}'
        headers:
            Date:
                - Sat, 02 Jan 2027 18:14:06 GMT
        status: 404 Not Found
        code: 404
        duration: 0s
