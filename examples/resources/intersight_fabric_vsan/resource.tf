resource "intersight_fabric_fc_network_policy" "example" {
  name            = "example-vsans-a"
  enable_trunking = false
  organization {
    moid = "default"
  }
}

resource "intersight_fabric_vsan" "example" {
  name       = "storage-a"
  vsan_id    = 10
  fcoe_vlan  = 3010
  vsan_scope = "Uplink"
  fc_network_policy {
    moid = intersight_fabric_fc_network_policy.example.moid
  }
}
