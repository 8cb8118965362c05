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
        body: '{"Name":"cassette-test","NoSuchProperty":true}'
        url: https://intersight.invalid/api/v1/ntp/Policies
        method: POST
      response:
        proto: ""
        proto_major: 0
        proto_minor: 0
        content_length: -1
        body: '{"code":"InvalidRequest","message":"The property ''ntp.Policy:NoSuchProperty'' does not exist.","messageId":"barcelona_request_property_does_not_exist","messageParams":{"1":"","2":"ntp.Policy","3":"NoSuchProperty"},"traceId":"NBdb84cc6d776265b08ee81dfcbb0698ce"}'
        headers:
            Date:
                - Sat, 02 Jan 2027 17:44:06 GMT
        status: 400 Bad Request
        code: 400
        duration: 0s
