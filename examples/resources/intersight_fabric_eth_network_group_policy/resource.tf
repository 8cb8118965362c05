resource "intersight_fabric_eth_network_group_policy" "example" {
  name = "example-vlans"
  organization {
    moid = "default"
  }
  vlan_settings {
    allowed_vlans = "100,200-209"
    native_vlan   = 100
  }
}
