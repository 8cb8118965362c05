resource "intersight_fabric_switch_cluster_profile" "example" {
  name        = "example-domain"
  description = "Hall 2, row 4"
  organization {
    moid = "default"
  }
}

resource "intersight_fabric_port_policy" "example" {
  name         = "example-ports"
  device_model = "UCS-FI-6454"
  organization {
    moid = "default"
  }
}

resource "intersight_fabric_eth_network_policy" "example" {
  name        = "example-vlans"
  description = "The VLANs of both fabrics"
  organization {
    moid = "default"
  }
}

resource "intersight_fabric_switch_profile" "example" {
  name      = "example-domain-A"
  switch_id = "A"
  switch_cluster_profile {
    moid = intersight_fabric_switch_cluster_profile.example.moid
  }
  assigned_switch {
    selector = "Serial eq 'FDO26010001'"
  }
  policy_bucket {
    moid        = intersight_fabric_port_policy.example.moid
    object_type = "fabric.PortPolicy"
  }
  policy_bucket {
    moid        = intersight_fabric_eth_network_policy.example.moid
    object_type = "fabric.EthNetworkPolicy"
  }
}

resource "intersight_fabric_switch_profile" "b" {
  name      = "example-domain-B"
  switch_id = "B"
  switch_cluster_profile {
    moid = intersight_fabric_switch_cluster_profile.example.moid
  }
  assigned_switch {
    selector = "Serial eq 'FDO26010002'"
  }
  policy_bucket {
    moid        = intersight_fabric_port_policy.example.moid
    object_type = "fabric.PortPolicy"
  }
  policy_bucket {
    moid        = intersight_fabric_eth_network_policy.example.moid
    object_type = "fabric.EthNetworkPolicy"
  }
}
