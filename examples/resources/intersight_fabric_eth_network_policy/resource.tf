resource "intersight_fabric_eth_network_policy" "example" {
  name        = "example-vlans"
  description = "The VLANs of both fabrics"
  organization {
    moid = "default"
  }
}
