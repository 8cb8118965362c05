resource "intersight_fabric_eth_network_control_policy" "example" {
  name               = "example-control"
  cdp_enabled        = true
  uplink_fail_action = "linkDown"
  organization {
    moid = "default"
  }
  lldp_settings {
    receive_enabled  = true
    transmit_enabled = true
  }
}
