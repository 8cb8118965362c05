resource "intersight_vnic_eth_qos_policy" "example" {
  name     = "example-jumbo"
  mtu      = 9000
  priority = "Best Effort"
  organization {
    moid = "default"
  }
}
