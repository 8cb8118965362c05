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
