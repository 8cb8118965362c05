resource "intersight_power_policy" "example" {
  name            = "example-chassis-power"
  redundancy_mode = "Grid"
  organization {
    moid = "default"
  }
}

resource "intersight_thermal_policy" "example" {
  name             = "example-thermal"
  fan_control_mode = "Balanced"
  organization {
    moid = "default"
  }
}

resource "intersight_chassis_profile" "example" {
  name   = "example-chassis-1"
  action = "Deploy"
  organization {
    moid = "default"
  }
  assigned_chassis {
    selector = "Serial eq 'FOX26010001'"
  }
  policy_bucket {
    moid        = intersight_power_policy.example.moid
    object_type = "power.Policy"
  }
  policy_bucket {
    moid        = intersight_thermal_policy.example.moid
    object_type = "thermal.Policy"
  }
}
