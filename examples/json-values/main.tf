# JSON compares by meaning. Intersight leaves out the empty values below and adds
# keys of its own; neither is a change.

terraform {
  required_providers {
    intersight = {
      source = "CiscoDevNet/intersight"
    }
  }
}

variable "port" {
  description = "Changing this shows this one field in the plan."
  type        = number
  default     = 0
}

resource "intersight_boot_precision_policy" "boot" {
  name = "boot"
  organization { selector = "Name eq 'default'" }

  boot_devices {
    name        = "disk"
    enabled     = true
    object_type = "boot.LocalDisk"
    additional_properties = jsonencode({
      Slot       = "MRAID"
      Bootloader = { Name = "", Description = "", Path = "" }
    })
  }
  boot_devices {
    name                  = "network"
    enabled               = true
    object_type           = "boot.Pxe"
    additional_properties = jsonencode({ InterfaceSource = "port", InterfaceName = "", Port = var.port })
  }
}
