data "intersight_softwarerepository_catalog" "default" {
  name = "user-catalog"
  organization {
    moid = "default"
  }
}

resource "intersight_softwarerepository_operating_system_file" "example" {
  name       = "example-esxi-8"
  vendor     = "VMware"
  nr_version = "ESXi 8.0 U3"
  catalog {
    moid = data.intersight_softwarerepository_catalog.default.id
  }
  nr_source {
    object_type = "softwarerepository.HttpServer"
    additional_properties = jsonencode({
      LocationLink = "https://files.example.com/iso/esxi-8.iso"
    })
  }
}
