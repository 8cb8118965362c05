resource "intersight_vnic_eth_network_policy" "example" {
  name = "example-trunk"
  organization {
    moid = "default"
  }
  vlan_settings {
    mode          = "TRUNK"
    default_vlan  = 100
    allowed_vlans = "100,200-209"
  }
}
