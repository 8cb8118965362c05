resource "intersight_uuidpool_pool" "servers" {
  name   = "servers"
  prefix = "000025B5-0000-0000"
  uuid_suffix_blocks {
    from = "0000-000000000001"
    size = 256
  }
  organization {
    moid = local.organization
  }
}

resource "intersight_ippool_pool" "management" {
  name = "management"
  ip_v4_config {
    gateway     = "192.0.2.1"
    netmask     = "255.255.255.0"
    primary_dns = "192.0.2.2"
  }
  ip_v4_blocks {
    from = "192.0.2.100"
    size = 100
  }
  organization {
    moid = local.organization
  }
}

resource "intersight_macpool_pool" "fabric" {
  for_each = local.fabrics

  name = "mac-${each.key}"
  mac_blocks {
    from = "00:25:B5:00:${each.key}0:00"
    size = 256
  }
  organization {
    moid = local.organization
  }
}

resource "intersight_fcpool_pool" "nodes" {
  name         = "wwnn"
  pool_purpose = "WWNN"
  id_blocks {
    from = "20:00:00:25:B5:00:00:00"
    size = 256
  }
  organization {
    moid = local.organization
  }
}

resource "intersight_fcpool_pool" "ports" {
  for_each = local.fabrics

  name         = "wwpn-${each.key}"
  pool_purpose = "WWPN"
  id_blocks {
    from = "20:00:00:25:B5:00:${each.key}0:00"
    size = 256
  }
  organization {
    moid = local.organization
  }
}
