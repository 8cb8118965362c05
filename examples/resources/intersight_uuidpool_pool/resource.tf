resource "intersight_uuidpool_pool" "example" {
  name   = "example-uuid"
  prefix = "000025B5-0000-0000"
  organization {
    moid = "default"
  }
  uuid_suffix_blocks {
    from = "0000-000000000001"
    size = 256
  }
}
