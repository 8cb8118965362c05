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
