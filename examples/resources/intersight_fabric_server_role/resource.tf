resource "intersight_fabric_port_policy" "example" {
  name         = "example-ports"
  device_model = "UCS-FI-6454"
  organization {
    moid = "default"
  }
}

resource "intersight_fabric_server_role" "example" {
  slot_id = 1
  port_id = 17
  port_policy {
    moid = intersight_fabric_port_policy.example.moid
  }
}
