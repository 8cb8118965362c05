resource "intersight_uuidpool_pool" "example" {
  name   = "example-uuid"
  prefix = "000025B5-0000-0000"
  organization {
    moid = "default"
  }
  uuid_suffix_blocks {
    from = "0000-000000000001"
    size = 256
  }
}

resource "intersight_ntp_policy" "example" {
  name        = "example-ntp"
  ntp_servers = ["ntp1.example.com"]
  timezone    = "Europe/London"
  organization {
    moid = "default"
  }
}

resource "intersight_bios_policy" "example" {
  name            = "example-bios"
  cpu_performance = "enterprise"
  organization {
    moid = "default"
  }
}

resource "intersight_server_profile_template" "example" {
  name              = "example-web"
  target_platform   = "FIAttached"
  uuid_address_type = "POOL"
  organization {
    moid = "default"
  }
  uuid_pool {
    moid = intersight_uuidpool_pool.example.moid
  }
  policy_bucket {
    moid        = intersight_ntp_policy.example.moid
    object_type = "ntp.Policy"
  }
  policy_bucket {
    moid        = intersight_bios_policy.example.moid
    object_type = "bios.Policy"
  }
}

# These follow every change of the template.
resource "intersight_server_profile" "web" {
  count = 2

  name = "example-web-${count.index + 1}"
  organization {
    moid = "default"
  }
  src_template {
    moid = intersight_server_profile_template.example.moid
  }
}
