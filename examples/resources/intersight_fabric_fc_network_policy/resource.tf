resource "intersight_fabric_fc_network_policy" "example" {
  name            = "example-vsans-a"
  enable_trunking = false
  organization {
    moid = "default"
  }
}
