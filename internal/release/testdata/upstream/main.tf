# Upstream's binary wrote the state and the lock file beside this, on the simulator.
terraform {
  required_providers {
    intersight = {
      source  = "CiscoDevNet/intersight"
      version = "~> 1.0.28, >= 1.0.74, < 2.0.0"
    }
  }
}

resource "intersight_ntp_policy" "time" {
  name        = "time"
  ntp_servers = ["ntp.example.com"]
}
