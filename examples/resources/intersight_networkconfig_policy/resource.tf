resource "intersight_networkconfig_policy" "example" {
  name                     = "example-dns"
  preferred_ipv4dns_server = "192.0.2.2"
  alternate_ipv4dns_server = "192.0.2.3"
  organization {
    moid = "default"
  }
}
