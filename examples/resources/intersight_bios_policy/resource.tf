resource "intersight_bios_policy" "example" {
  name                            = "example-hypervisor"
  cpu_performance                 = "enterprise"
  cpu_power_management            = "performance"
  intel_hyper_threading_tech      = "enabled"
  intel_virtualization_technology = "enabled"
  intel_vt_for_directed_io        = "enabled"
  processor_c6report              = "disabled"
  organization {
    moid = "default"
  }
}
