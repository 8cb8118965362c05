variable "password" {
  type      = string
  sensitive = true
}

resource "intersight_os_install" "example" {
  name = "example-esxi"
  organization {
    moid = "default"
  }
  server {
    selector = "Serial eq 'WZP26010001'"
  }
  image {
    moid = "esxi-8"
  }
  osdu_image {
    moid = "scu-6"
  }
  configuration_file {
    moid = "ESXi8.0ConfigFile"
  }
  answers {
    nr_source      = "Template"
    hostname       = "esx-1"
    nameserver     = "192.0.2.2"
    root_password  = var.password
    ip_config_type = "static"
    ip_configuration {
      object_type = "os.Ipv4Configuration"
      additional_properties = jsonencode({
        IpV4Config = {
          IpAddress = "192.0.2.50"
          Netmask   = "255.255.255.0"
          Gateway   = "192.0.2.1"
        }
      })
    }
  }
  install_target {
    object_type = "os.VirtualDrive"
    additional_properties = jsonencode({
      Id                      = "0"
      Name                    = "MStorBootVd"
      StorageControllerSlotId = "MSTOR-RAID"
    })
  }
}
