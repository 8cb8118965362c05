resource "intersight_power_policy" "example" {
  name                = "example-power"
  power_priority      = "High"
  power_restore_state = "LastState"
  organization {
    moid = "default"
  }
}
