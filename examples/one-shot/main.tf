# Bulk objects run once. Later plans are empty, and changing triggers runs one again.

terraform {
  required_providers {
    intersight = {
      source = "CiscoDevNet/intersight"
    }
  }
}

variable "run" {
  description = "Change this to merge again."
  default     = "1"
}

resource "intersight_server_profile_template" "web" {
  name            = "web"
  target_platform = "FIAttached"
  organization { selector = "Name eq 'default'" }
}

resource "intersight_bulk_mo_cloner" "web_1" {
  sources {
    object_type = "server.ProfileTemplate"
    moid        = intersight_server_profile_template.web.moid
  }
  targets {
    object_type           = "server.Profile"
    additional_properties = jsonencode({ Name = "web-1" })
  }
}

resource "intersight_bulk_mo_merger" "web_1" {
  merge_action = "Replace"
  sources {
    object_type = "server.ProfileTemplate"
    moid        = intersight_server_profile_template.web.moid
  }
  targets {
    object_type = "server.Profile"
    moid        = intersight_bulk_mo_cloner.web_1.responses[0].body[0].moid
  }
  triggers = { run = var.run }
}

resource "intersight_bulk_request" "ntp" {
  requests {
    object_type           = "bulk.RestSubRequest"
    verb                  = "POST"
    uri                   = "/v1/ntp/Policies"
    additional_properties = jsonencode({ Body = { Name = "from-bulk", NtpServers = ["ntp.example.com"] } })
  }
}
