resource "intersight_firmware_policy" "example" {
  name                   = "example-firmware"
  target_platform        = "FIAttached"
  exclude_component_list = ["local-disk"]
  organization {
    moid = "default"
  }
  model_bundle_combo {
    model_family   = "UCSX-210C-M7"
    bundle_version = "5.2(2.240053)"
  }
}
