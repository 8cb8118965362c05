data "intersight_server_profile" "platform" {
  allow_empty = true
  organization {
    moid = "default"
  }
  tags {
    key   = "owner"
    value = "platform"
  }
}

output "profiles" {
  value = data.intersight_server_profile.platform.results[*].name
}
