resource "intersight_vmedia_policy" "example" {
  name    = "example-vmedia"
  enabled = true
  organization {
    moid = "default"
  }
  mappings {
    volume_name    = "installer"
    device_type    = "cdd"
    mount_protocol = "https"
    file_location  = "https://files.example.com/iso/esxi-8.iso"
  }
}
