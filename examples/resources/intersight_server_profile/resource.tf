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
  name                   = "example-web-1"
  server_assignment_mode = "Static"
  action                 = "Deploy"
  organization {
    moid = "default"
  }
  src_template {
    moid = intersight_server_profile_template.example.moid
  }
  assigned_server {
    selector = "Serial eq 'FCH26010001'"
  }
  # This reboots the server when a deployment needs it.
  scheduled_actions {
    action            = "Activate"
    proceed_on_reboot = true
  }
}
