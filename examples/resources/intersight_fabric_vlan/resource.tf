resource "intersight_fabric_eth_network_policy" "example" {
  name        = "example-vlans"
  description = "The VLANs of both fabrics"
  organization {
    moid = "default"
  }
}

resource "intersight_fabric_multicast_policy" "example" {
  name = "example-multicast"
  organization {
    moid = "default"
  }
}

resource "intersight_fabric_vlan" "example" {
  name                  = "management"
  vlan_id               = 100
  auto_allow_on_uplinks = true
  eth_network_policy {
    moid = intersight_fabric_eth_network_policy.example.moid
  }
  multicast_policy {
    moid = intersight_fabric_multicast_policy.example.moid
  }
}
