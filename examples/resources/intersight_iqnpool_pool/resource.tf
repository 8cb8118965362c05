resource "intersight_iqnpool_pool" "example" {
  name   = "example-iqn"
  prefix = "iqn.2026-01.com.example"
  organization {
    moid = "default"
  }
  iqn_suffix_blocks {
    suffix = "host"
    from   = 1
    size   = 256
  }
}
