resource "intersight_storage_storage_policy" "example" {
  name                     = "example-storage"
  use_jbod_for_vd_creation = true
  organization {
    moid = "default"
  }
}

resource "intersight_storage_drive_group" "example" {
  name       = "system"
  raid_level = "Raid1"
  storage_policy {
    moid = intersight_storage_storage_policy.example.moid
  }
  manual_drive_group {
    span_groups {
      slots = "1,2"
    }
  }
  virtual_drives {
    name                = "boot"
    boot_drive          = true
    expand_to_available = true
  }
}
