resource "intersight_fabric_port_policy" "example" {
  name         = "example-ports"
  device_model = "UCS-FI-6454"
  organization {
    moid = "default"
  }
}

resource "intersight_fabric_port_mode" "example" {
  custom_mode   = "FibreChannel"
  slot_id       = 1
  port_id_start = 1
  port_id_end   = 4
  port_policy {
    moid = intersight_fabric_port_policy.example.moid
  }
}

resource "intersight_fabric_fc_uplink_role" "example" {
  slot_id     = 1
  port_id     = 1
  admin_speed = "32Gbps"
  vsan_id     = 10
  port_policy {
    moid = intersight_fabric_port_policy.example.moid
  }

  depends_on = [intersight_fabric_port_mode.example]
}
