resource "intersight_fcpool_pool" "example" {
  name         = "example-wwnn"
  pool_purpose = "WWNN"
  organization {
    moid = "default"
  }
  id_blocks {
    from = "20:00:00:25:B5:00:00:00"
    size = 256
  }
}

resource "intersight_vnic_san_connectivity_policy" "example" {
  name              = "example-san"
  target_platform   = "FIAttached"
  wwnn_address_type = "POOL"
  organization {
    moid = "default"
  }
  wwnn_pool {
    moid = intersight_fcpool_pool.example.moid
  }
}
