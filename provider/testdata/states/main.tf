variable "trimmed" {
  description = "Takes out what only the record knows to have been configured."
  default     = false
}

resource "intersight_boot_precision_policy" "a" {
  name = "a"
  organization { selector = "Name eq 'default'" }
  boot_devices {
    name                  = "disk"
    object_type           = "boot.LocalDisk"
    additional_properties = var.trimmed ? "{}" : jsonencode({ Slot = "MRAID" })
  }
}

resource "intersight_firmware_policy" "a" {
  name = "a"
  organization { moid = "default" }
}

resource "intersight_server_profile_template" "a" {
  name = "a"
  organization { moid = "default" }
  dynamic "policy_bucket" {
    for_each = var.trimmed ? [] : [intersight_boot_precision_policy.a.moid, intersight_firmware_policy.a.moid]
    content { moid = policy_bucket.value }
  }
}

resource "intersight_os_install" "a" {
  name = "a"
  organization { moid = "default" }
  server { moid = "ucs-1-1" }
  image { moid = "esxi-8" }
}
