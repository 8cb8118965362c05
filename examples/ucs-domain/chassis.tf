resource "intersight_access_policy" "management" {
  name        = "management"
  inband_vlan = local.vlans.management
  inband_ip_pool {
    moid = intersight_ippool_pool.management.moid
  }
  organization {
    moid = local.organization
  }
}

resource "intersight_thermal_policy" "chassis" {
  name             = "chassis"
  fan_control_mode = "Balanced"
  organization {
    moid = local.organization
  }
}

resource "intersight_chassis_profile" "chassis" {
  for_each = local.chassis

  name   = each.key
  action = "Deploy"
  assigned_chassis {
    moid = each.value
  }
  policy_bucket {
    moid        = intersight_access_policy.management.moid
    object_type = "access.Policy"
  }
  policy_bucket {
    moid        = intersight_thermal_policy.chassis.moid
    object_type = "thermal.Policy"
  }
  organization {
    moid = local.organization
  }

  depends_on = [intersight_fabric_switch_profile.fabric]
}
