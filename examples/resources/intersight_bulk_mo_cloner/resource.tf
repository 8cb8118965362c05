data "intersight_organization_organization" "default" {
  name = "default"
}

resource "intersight_server_profile_template" "example" {
  name            = "example-web"
  target_platform = "FIAttached"
  organization {
    moid = data.intersight_organization_organization.default.id
  }
}

resource "intersight_bulk_mo_cloner" "example" {
  sources {
    object_type = "server.ProfileTemplate"
    moid        = intersight_server_profile_template.example.moid
  }
  targets {
    object_type = "server.Profile"
    additional_properties = jsonencode({
      Name = "example-web-1"
      Organization = {
        ObjectType = "organization.Organization"
        Moid       = data.intersight_organization_organization.default.id
      }
    })
  }
}
