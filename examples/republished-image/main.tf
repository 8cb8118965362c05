# If the image is deleted and published again under its name, it gets a new Moid,
# and the operating system is not installed again. Another image is a reinstall.

terraform {
  required_providers {
    intersight = {
      source = "CiscoDevNet/intersight"
    }
  }
}

variable "image" {
  default = "esxi-8"
}

data "intersight_softwarerepository_operating_system_file" "image" {
  name = var.image
}

resource "intersight_os_install" "host" {
  name = "install-ucs-1-1"
  organization { selector = "Name eq 'default'" }
  server {
    object_type = "compute.Blade"
    selector    = "Name eq 'ucs-1-1'"
  }
  image { moid = data.intersight_softwarerepository_operating_system_file.image.id }
}
