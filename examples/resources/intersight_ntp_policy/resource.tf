resource "intersight_ntp_policy" "example" {
  name        = "example-ntp"
  enabled     = true
  ntp_servers = ["ntp1.example.com", "ntp2.example.com"]
  timezone    = "Europe/London"
  organization {
    moid = "default"
  }
  tags {
    key   = "owner"
    value = "platform"
  }
}
