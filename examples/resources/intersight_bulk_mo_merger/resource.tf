resource "intersight_ntp_policy" "example" {
  name        = "example-ntp"
  ntp_servers = ["ntp1.example.com"]
  timezone    = "Europe/London"
  organization {
    moid = "default"
  }
}

resource "intersight_server_profile_template" "example" {
  name            = "example-web"
  target_platform = "FIAttached"
  organization {
    moid = "default"
  }
  policy_bucket {
    moid        = intersight_ntp_policy.example.moid
    object_type = "ntp.Policy"
  }
}

resource "intersight_server_profile" "example" {
  name            = "example-web-1"
  target_platform = "FIAttached"
  organization {
    moid = "default"
  }
}

resource "intersight_bulk_mo_merger" "example" {
  merge_action = "Merge"
  sources {
    object_type = "server.ProfileTemplate"
    moid        = intersight_server_profile_template.example.moid
  }
  targets {
    object_type = "server.Profile"
    moid        = intersight_server_profile.example.moid
  }

  # Merge again when the template gets other policies.
  triggers = {
    policies = join(",", sort(intersight_server_profile_template.example.policy_bucket[*].moid))
  }
}
