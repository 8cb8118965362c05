data "intersight_softwarerepository_catalog" "default" {
  name = "user-catalog"
  organization {
    moid = "default"
  }
}

output "catalog" {
  value = data.intersight_softwarerepository_catalog.default.id
}
