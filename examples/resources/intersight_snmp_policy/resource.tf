variable "password" {
  type      = string
  sensitive = true
}

resource "intersight_snmp_policy" "example" {
  name         = "example-snmp"
  v2_enabled   = false
  sys_contact  = "noc@example.com"
  sys_location = "Hall 2"
  organization {
    moid = "default"
  }
  snmp_users {
    name             = "monitor"
    security_level   = "AuthPriv"
    auth_type        = "SHA"
    auth_password    = var.password
    privacy_type     = "AES"
    privacy_password = var.password
  }
  snmp_traps {
    destination = "192.0.2.20"
    nr_version  = "V3"
    user        = "monitor"
  }
}
