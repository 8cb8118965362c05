resource "intersight_vnic_lan_connectivity_policy" "example" {
  name            = "example-lan"
  target_platform = "FIAttached"
  placement_mode  = "custom"
  organization {
    moid = "default"
  }
}
