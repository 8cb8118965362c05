# A whole UCS domain: two fabric interconnects, their chassis, and blades that
# boot from SAN. Credentials come from the INTERSIGHT_* environment variables.

terraform {
  required_providers {
    intersight = {
      source = "CiscoDevNet/intersight"
    }
  }
}

variable "servers" {
  description = "How many blades get a server profile, in the order of their serial numbers."
  type        = number
  default     = 20
}

variable "power_restore_state" {
  description = "What a server does when power returns: AlwaysOff, AlwaysOn or LastState. A change is deployed in the same apply."
  type        = string
  default     = "LastState"
}

data "intersight_organization_organization" "default" {
  name = "default"
}

data "intersight_network_element" "interconnects" {
  management_mode = "Intersight"
}

data "intersight_equipment_chassis" "all" {
  management_mode = "Intersight"
}

data "intersight_compute_blade" "all" {
  management_mode = "Intersight"
}

locals {
  organization  = data.intersight_organization_organization.default.id
  interconnects = { for element in data.intersight_network_element.interconnects.results : element.switch_id => element.moid }
  chassis       = { for chassis in data.intersight_equipment_chassis.all.results : chassis.name => chassis.moid }
  blades        = values({ for blade in data.intersight_compute_blade.all.results : blade.serial => blade.moid })

  vlans = { management = 10, vmotion = 20, workloads = 30 }
  fabrics = {
    A = { order = 0, vsan = 100, target = "52:4A:93:70:00:00:0A:01" }
    B = { order = 1, vsan = 200, target = "52:4A:93:70:00:00:0B:01" }
  }
}

output "servers" {
  description = "The state of each server profile."
  value       = { for profile in intersight_server_profile.esx : profile.name => profile.config_context[0].config_state }
}
