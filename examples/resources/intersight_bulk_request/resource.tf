resource "intersight_server_profile" "example" {
  name = "example-web-1"
  organization {
    moid = "default"
  }
}

resource "intersight_bulk_request" "example" {
  action_on_error = "Stop"
  requests {
    object_type = "bulk.RestSubRequest"
    verb        = "PATCH"
    uri         = "/v1/server/Profiles"
    additional_properties = jsonencode({
      TargetMoid = intersight_server_profile.example.moid
      Body       = { UserLabel = "rack 4" }
    })
  }
}
