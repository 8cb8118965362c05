resource "intersight_vnic_vnic_template" "example" {
  name      = "example-data-a"
  switch_id = "A"
  organization {
    moid = "default"
  }
  mac_pool {
    moid = intersight_macpool_pool.example.moid
  }
  fabric_eth_network_group_policy {
    moid = intersight_fabric_eth_network_group_policy.example.moid
  }
  fabric_eth_network_control_policy {
    moid = intersight_fabric_eth_network_control_policy.example.moid
  }
  eth_qos_policy {
    moid = intersight_vnic_eth_qos_policy.example.moid
  }
  eth_adapter_policy {
    moid = intersight_vnic_eth_adapter_policy.example.moid
  }
}

resource "intersight_vnic_eth_if" "example" {
  name  = "eth0"
  order = 0
  placement {
    id        = "MLOM"
    switch_id = "A"
  }
  lan_connectivity_policy {
    moid = intersight_vnic_lan_connectivity_policy.example.moid
  }
  src_template {
    moid = intersight_vnic_vnic_template.example.moid
  }
}

resource "intersight_vnic_lan_connectivity_policy" "example" {
  name            = "example-lan"
  target_platform = "FIAttached"
  placement_mode  = "custom"
  organization {
    moid = "default"
  }
}

resource "intersight_macpool_pool" "example" {
  name = "example-mac-a"
  organization {
    moid = "default"
  }
  mac_blocks {
    from = "00:25:B5:0A:00:00"
    size = 256
  }
}

resource "intersight_fabric_eth_network_group_policy" "example" {
  name = "example-vlans"
  organization {
    moid = "default"
  }
  vlan_settings {
    allowed_vlans = "100,200-209"
    native_vlan   = 100
  }
}

resource "intersight_vnic_eth_qos_policy" "example" {
  name     = "example-jumbo"
  mtu      = 9000
  priority = "Best Effort"
  organization {
    moid = "default"
  }
}

resource "intersight_fabric_eth_network_control_policy" "example" {
  name = "example-control"
  organization {
    moid = "default"
  }
}

resource "intersight_vnic_eth_adapter_policy" "example" {
  name = "example-adapter"
  organization {
    moid = "default"
  }
}
