resource "intersight_ntp_policy" "site" {
  name        = "site"
  ntp_servers = ["ntp1.example.com", "ntp2.example.com"]
  timezone    = "Europe/London"
  organization {
    moid = local.organization
  }
}

resource "intersight_fabric_system_qos_policy" "domain" {
  name = "domain"
  organization {
    moid = local.organization
  }
}

resource "intersight_fabric_multicast_policy" "domain" {
  name = "domain"
  organization {
    moid = local.organization
  }
}

resource "intersight_fabric_eth_network_policy" "domain" {
  name = "domain"
  organization {
    moid = local.organization
  }
}

resource "intersight_fabric_vlan" "domain" {
  for_each = local.vlans

  name    = each.key
  vlan_id = each.value
  eth_network_policy {
    moid = intersight_fabric_eth_network_policy.domain.moid
  }
  multicast_policy {
    moid = intersight_fabric_multicast_policy.domain.moid
  }
}

resource "intersight_fabric_fc_network_policy" "fabric" {
  for_each = local.fabrics

  name = "vsans-${each.key}"
  organization {
    moid = local.organization
  }
}

resource "intersight_fabric_vsan" "fabric" {
  for_each = local.fabrics

  name      = "storage-${each.key}"
  vsan_id   = each.value.vsan
  fcoe_vlan = each.value.vsan
  fc_network_policy {
    moid = intersight_fabric_fc_network_policy.fabric[each.key].moid
  }
}

resource "intersight_fabric_port_policy" "fabric" {
  for_each = local.fabrics

  name         = "ports-${each.key}"
  device_model = "UCS-FI-6536"
  organization {
    moid = local.organization
  }
}

resource "intersight_fabric_server_role" "chassis" {
  for_each = { for pair in setproduct(keys(local.fabrics), [1, 2]) : join("-", pair) => { fabric = pair[0], port = pair[1] } }

  slot_id = 1
  port_id = each.value.port
  port_policy {
    moid = intersight_fabric_port_policy.fabric[each.value.fabric].moid
  }
}

resource "intersight_fabric_uplink_pc_role" "lan" {
  for_each = local.fabrics

  pc_id = 31
  ports {
    slot_id = 1
    port_id = 31
  }
  ports {
    slot_id = 1
    port_id = 32
  }
  port_policy {
    moid = intersight_fabric_port_policy.fabric[each.key].moid
  }
}

resource "intersight_fabric_port_mode" "san" {
  for_each = local.fabrics

  custom_mode   = "BreakoutFibreChannel32G"
  slot_id       = 1
  port_id_start = 36
  port_id_end   = 36
  port_policy {
    moid = intersight_fabric_port_policy.fabric[each.key].moid
  }
}

resource "intersight_fabric_fc_uplink_role" "san" {
  for_each = local.fabrics

  slot_id           = 1
  aggregate_port_id = intersight_fabric_port_mode.san[each.key].port_id_start
  port_id           = 1
  admin_speed       = "32Gbps"
  vsan_id           = intersight_fabric_vsan.fabric[each.key].vsan_id
  port_policy {
    moid = intersight_fabric_port_policy.fabric[each.key].moid
  }
}

resource "intersight_fabric_switch_cluster_profile" "domain" {
  name = "domain"
  organization {
    moid = local.organization
  }
}

resource "intersight_fabric_switch_profile" "fabric" {
  for_each = local.fabrics

  name      = "domain-${each.key}"
  switch_id = each.key
  action    = "Deploy"
  switch_cluster_profile {
    moid = intersight_fabric_switch_cluster_profile.domain.moid
  }
  assigned_switch {
    moid = local.interconnects[each.key]
  }
  dynamic "policy_bucket" {
    for_each = [
      intersight_ntp_policy.site,
      intersight_fabric_system_qos_policy.domain,
      intersight_fabric_eth_network_policy.domain,
      intersight_fabric_fc_network_policy.fabric[each.key],
      intersight_fabric_port_policy.fabric[each.key],
    ]
    content {
      moid        = policy_bucket.value.moid
      object_type = policy_bucket.value.object_type
    }
  }

  # A new VLAN is deployed in the apply that adds it.
  triggers = {
    vlans = join(",", [for vlan in intersight_fabric_vlan.domain : vlan.vlan_id])
  }

  # The parts of a policy point to it, so Terraform cannot tell that they come first.
  depends_on = [intersight_fabric_server_role.chassis, intersight_fabric_uplink_pc_role.lan, intersight_fabric_fc_uplink_role.san]
}
