resource "intersight_fabric_port_policy" "example" {
  name         = "example-ports"
  device_model = "UCS-FI-6454"
  organization {
    moid = "default"
  }
}
