resource "intersight_boot_precision_policy" "example" {
  name                     = "example-boot"
  configured_boot_mode     = "Uefi"
  enforce_uefi_secure_boot = true
  organization {
    moid = "default"
  }
  boot_devices {
    name        = "dvd"
    enabled     = true
    object_type = "boot.VirtualMedia"
    additional_properties = jsonencode({
      Subtype = "kvm-mapped-dvd"
    })
  }
  boot_devices {
    name        = "m2"
    enabled     = true
    object_type = "boot.LocalDisk"
    additional_properties = jsonencode({
      Slot = "MSTOR-RAID"
    })
  }
  boot_devices {
    name        = "san-a"
    enabled     = true
    object_type = "boot.San"
    additional_properties = jsonencode({
      InterfaceName = "fc0"
      Wwpn          = "50:00:00:25:B5:00:0A:01"
      Lun           = 0
      Bootloader = {
        ObjectType = "boot.Bootloader"
        Name       = "BOOTX64.EFI"
        Path       = "\\EFI\\BOOT\\"
      }
    })
  }
  boot_devices {
    name        = "network"
    enabled     = true
    object_type = "boot.Pxe"
    additional_properties = jsonencode({
      InterfaceSource = "name"
      InterfaceName   = "eth0"
      IpType          = "IPv4"
    })
  }
}
