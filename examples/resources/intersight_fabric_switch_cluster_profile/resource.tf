resource "intersight_fabric_switch_cluster_profile" "example" {
  name        = "example-domain"
  description = "Hall 2, row 4"
  organization {
    moid = "default"
  }
}
