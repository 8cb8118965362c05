variable "claim_code" {
  type      = string
  sensitive = true
}

resource "intersight_asset_device_claim" "example" {
  serial_number  = "WZP00000009"
  security_token = var.claim_code
}
