resource "intersight_boot_precision_policy" "san" {
  name                 = "san"
  configured_boot_mode = "Uefi"
  dynamic "boot_devices" {
    for_each = intersight_vnic_fc_if.esx
    content {
      object_type = "boot.San"
      name        = "san-${boot_devices.key}"
      enabled     = true
      additional_properties = jsonencode({
        InterfaceName = boot_devices.value.name
        Wwpn          = local.fabrics[boot_devices.key].target
        Lun           = 0
      })
    }
  }
  organization {
    moid = local.organization
  }
}

resource "intersight_power_policy" "esx" {
  name                = "esx"
  power_restore_state = var.power_restore_state
  organization {
    moid = local.organization
  }
}

resource "intersight_server_profile_template" "esx" {
  name              = "esx"
  target_platform   = "FIAttached"
  uuid_address_type = "POOL"
  uuid_pool {
    moid = intersight_uuidpool_pool.servers.moid
  }
  dynamic "policy_bucket" {
    for_each = [
      intersight_access_policy.management,
      intersight_boot_precision_policy.san,
      intersight_power_policy.esx,
      intersight_vnic_lan_connectivity_policy.esx,
      intersight_vnic_san_connectivity_policy.esx,
    ]
    content {
      moid        = policy_bucket.value.moid
      object_type = policy_bucket.value.object_type
    }
  }
  organization {
    moid = local.organization
  }

  depends_on = [intersight_vnic_eth_if.esx]
}

resource "intersight_server_profile" "esx" {
  count = var.servers

  name        = format("esx-%02d", count.index + 1)
  description = "Hypervisor ${count.index + 1}"
  src_template {
    moid = intersight_server_profile_template.esx.moid
  }
  server_assignment_mode = "Static"
  assigned_server {
    moid        = local.blades[count.index]
    object_type = "compute.Blade"
  }
  organization {
    moid = local.organization
  }

  action = "Deploy"
  scheduled_actions {
    action            = "Activate"
    proceed_on_reboot = true
  }

  # An edit of a policy is no change of the profile, so this is what deploys it in the same apply.
  triggers = {
    power = intersight_power_policy.esx.power_restore_state
  }

  depends_on = [intersight_chassis_profile.chassis]
}
