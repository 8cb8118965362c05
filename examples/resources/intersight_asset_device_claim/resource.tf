variable "claim_code" {
  type      = string
  sensitive = true
}

resource "intersight_asset_device_claim" "example" {
  serial_number  = "WZP26010009"
  security_token = var.claim_code
}
