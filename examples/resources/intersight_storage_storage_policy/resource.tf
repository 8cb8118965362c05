resource "intersight_storage_storage_policy" "example" {
  name               = "example-m2-boot"
  unused_disks_state = "Jbod"
  organization {
    moid = "default"
  }
  m2_virtual_drive {
    enable          = true
    controller_slot = "MSTOR-RAID-1"
  }
}
