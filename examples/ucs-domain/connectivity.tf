resource "intersight_vnic_lan_connectivity_policy" "esx" {
  name            = "esx"
  target_platform = "FIAttached"
  organization {
    moid = local.organization
  }
}

resource "intersight_fabric_eth_network_group_policy" "esx" {
  name = "esx"
  vlan_settings {
    native_vlan   = local.vlans.management
    allowed_vlans = join(",", values(local.vlans))
  }
  organization {
    moid = local.organization
  }
}

resource "intersight_fabric_eth_network_control_policy" "esx" {
  name        = "esx"
  cdp_enabled = true
  organization {
    moid = local.organization
  }
}

resource "intersight_vnic_eth_qos_policy" "esx" {
  name = "esx"
  mtu  = 9000
  organization {
    moid = local.organization
  }
}

resource "intersight_vnic_eth_adapter_policy" "esx" {
  name = "esx"
  organization {
    moid = local.organization
  }
}

resource "intersight_vnic_eth_if" "esx" {
  for_each = local.fabrics

  name  = "eth-${each.key}"
  order = each.value.order
  placement {
    id        = "MLOM"
    switch_id = each.key
  }
  lan_connectivity_policy {
    moid = intersight_vnic_lan_connectivity_policy.esx.moid
  }
  mac_pool {
    moid = intersight_macpool_pool.fabric[each.key].moid
  }
  fabric_eth_network_group_policy {
    moid = intersight_fabric_eth_network_group_policy.esx.moid
  }
  fabric_eth_network_control_policy {
    moid = intersight_fabric_eth_network_control_policy.esx.moid
  }
  eth_qos_policy {
    moid = intersight_vnic_eth_qos_policy.esx.moid
  }
  eth_adapter_policy {
    moid = intersight_vnic_eth_adapter_policy.esx.moid
  }
}

resource "intersight_vnic_san_connectivity_policy" "esx" {
  name            = "esx"
  target_platform = "FIAttached"
  wwnn_pool {
    moid = intersight_fcpool_pool.nodes.moid
  }
  organization {
    moid = local.organization
  }
}

resource "intersight_vnic_fc_network_policy" "fabric" {
  for_each = local.fabrics

  name = "storage-${each.key}"
  vsan_settings {
    id = each.value.vsan
  }
  organization {
    moid = local.organization
  }
}

resource "intersight_vnic_fc_qos_policy" "esx" {
  name = "esx"
  organization {
    moid = local.organization
  }
}

resource "intersight_vnic_fc_adapter_policy" "esx" {
  name = "esx"
  organization {
    moid = local.organization
  }
}

resource "intersight_vnic_fc_if" "esx" {
  for_each = local.fabrics

  name  = "fc-${each.key}"
  order = each.value.order + length(local.fabrics)
  placement {
    id        = "MLOM"
    switch_id = each.key
  }
  san_connectivity_policy {
    moid = intersight_vnic_san_connectivity_policy.esx.moid
  }
  wwpn_pool {
    moid = intersight_fcpool_pool.ports[each.key].moid
  }
  fc_network_policy {
    moid = intersight_vnic_fc_network_policy.fabric[each.key].moid
  }
  fc_qos_policy {
    moid = intersight_vnic_fc_qos_policy.esx.moid
  }
  fc_adapter_policy {
    moid = intersight_vnic_fc_adapter_policy.esx.moid
  }
}
