resource "intersight_kvm_policy" "example" {
  name                 = "example-kvm"
  enabled              = true
  maximum_sessions     = 2
  tunneled_kvm_enabled = true
  organization {
    moid = "default"
  }
}
