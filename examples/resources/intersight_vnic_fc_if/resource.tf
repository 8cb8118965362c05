resource "intersight_vnic_fc_if" "example" {
  name  = "fc0"
  order = 2
  type  = "fc-initiator"
  placement {
    id        = "MLOM"
    switch_id = "A"
  }
  san_connectivity_policy {
    moid = intersight_vnic_san_connectivity_policy.example.moid
  }
  wwpn_pool {
    moid = intersight_fcpool_pool.example.moid
  }
  fc_network_policy {
    moid = intersight_vnic_fc_network_policy.example.moid
  }
  fc_qos_policy {
    moid = intersight_vnic_fc_qos_policy.example.moid
  }
  fc_adapter_policy {
    moid = intersight_vnic_fc_adapter_policy.example.moid
  }
}

resource "intersight_vnic_san_connectivity_policy" "example" {
  name                = "example-san"
  target_platform     = "FIAttached"
  wwnn_address_type   = "STATIC"
  static_wwnn_address = "20:00:00:25:B5:00:00:01"
  organization {
    moid = "default"
  }
}

resource "intersight_fcpool_pool" "example" {
  name         = "example-wwpn"
  pool_purpose = "WWPN"
  organization {
    moid = "default"
  }
  id_blocks {
    from = "20:00:00:25:B5:0A:00:00"
    size = 256
  }
}

resource "intersight_vnic_fc_network_policy" "example" {
  name = "example-vsan-a"
  organization {
    moid = "default"
  }
  vsan_settings {
    id = 10
  }
}

resource "intersight_vnic_fc_qos_policy" "example" {
  name = "example-fc-qos"
  organization {
    moid = "default"
  }
}

resource "intersight_vnic_fc_adapter_policy" "example" {
  name = "example-fc-adapter"
  organization {
    moid = "default"
  }
}
