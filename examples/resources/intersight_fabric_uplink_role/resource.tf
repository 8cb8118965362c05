resource "intersight_fabric_port_policy" "example" {
  name         = "example-ports"
  device_model = "UCS-FI-6454"
  organization {
    moid = "default"
  }
}

resource "intersight_fabric_uplink_role" "example" {
  slot_id     = 1
  port_id     = 49
  admin_speed = "100Gbps"
  port_policy {
    moid = intersight_fabric_port_policy.example.moid
  }
}
