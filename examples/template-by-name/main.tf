# Where a Moid is expected, a name or a link works too.

terraform {
  required_providers {
    intersight = {
      source = "CiscoDevNet/intersight"
    }
  }
}

variable "template" {
  description = "A name, a Moid, or a link such as /api/v1/server/ProfileTemplates/<Moid>."
  default     = "web"
}

resource "intersight_server_profile_template" "web" {
  name            = "web"
  target_platform = "FIAttached"
  organization { moid = "default" }
}

resource "intersight_server_profile" "web_1" {
  name = "web-1"
  organization { moid = "default" }
  src_template { moid = var.template }

  depends_on = [intersight_server_profile_template.web]
}
