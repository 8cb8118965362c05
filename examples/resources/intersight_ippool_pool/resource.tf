resource "intersight_ippool_pool" "example" {
  name        = "example-management"
  description = "Management controllers"
  organization {
    moid = "default"
  }
  ip_v4_config {
    netmask     = "255.255.255.0"
    gateway     = "192.0.2.1"
    primary_dns = "192.0.2.2"
  }
  ip_v4_blocks {
    from = "192.0.2.10"
    size = 100
  }
}
