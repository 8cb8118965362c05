# A server profile, its template, and the pools and policies behind them.
# `make demo` runs this on the simulator. The account comes from the
# INTERSIGHT_* environment variables.

terraform {
  required_providers {
    intersight = {
      source = "CiscoDevNet/intersight"
    }
  }
}

data "intersight_organization_organization" "default" {
  name = "default"
}

locals {
  organization = data.intersight_organization_organization.default.results[0].moid
}

resource "intersight_uuidpool_pool" "servers" {
  name   = "demo-uuids"
  prefix = "000025B5-0000-0000"

  uuid_suffix_blocks {
    from = "0000-000000000001"
    size = 256
  }

  organization {
    moid = local.organization
  }
}

resource "intersight_ippool_pool" "management" {
  name = "demo-management"

  ip_v4_config {
    gateway = "192.0.2.1"
    netmask = "255.255.255.0"
  }

  ip_v4_blocks {
    from = "192.0.2.10"
    size = 100
  }

  organization {
    moid = local.organization
  }
}

resource "intersight_access_policy" "management" {
  name        = "demo-access"
  inband_vlan = 10

  inband_ip_pool {
    moid = intersight_ippool_pool.management.moid
  }

  organization {
    moid = local.organization
  }
}

resource "intersight_boot_precision_policy" "local_disk" {
  name                 = "demo-boot"
  configured_boot_mode = "Uefi"

  boot_devices {
    name        = "m2"
    enabled     = true
    object_type = "boot.LocalDisk"
    additional_properties = jsonencode({
      Slot = "MSTOR-RAID"
    })
  }

  organization {
    moid = local.organization
  }
}

resource "intersight_thermal_policy" "quiet" {
  name             = "demo-thermal"
  fan_control_mode = "Acoustic"

  organization {
    moid = local.organization
  }
}

resource "intersight_server_profile_template" "web" {
  name              = "demo-template"
  target_platform   = "FIAttached"
  uuid_address_type = "POOL"

  uuid_pool {
    moid = intersight_uuidpool_pool.servers.moid
  }

  policy_bucket {
    object_type = "access.Policy"
    moid        = intersight_access_policy.management.moid
  }

  policy_bucket {
    object_type = "boot.PrecisionPolicy"
    moid        = intersight_boot_precision_policy.local_disk.moid
  }

  policy_bucket {
    object_type = "thermal.Policy"
    moid        = intersight_thermal_policy.quiet.moid
  }

  organization {
    moid = local.organization
  }
}

resource "intersight_server_profile" "web" {
  name            = "demo-web-1"
  target_platform = "FIAttached"

  src_template {
    object_type = "server.ProfileTemplate"
    moid        = intersight_server_profile_template.web.moid
  }

  organization {
    moid = local.organization
  }
}
