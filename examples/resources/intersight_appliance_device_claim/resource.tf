variable "password" {
  type      = string
  sensitive = true
}

resource "intersight_appliance_device_claim" "example" {
  hostname      = "imc-9.example.com"
  platform_type = "IMCRack"
  username      = "admin"
  password      = var.password
}
