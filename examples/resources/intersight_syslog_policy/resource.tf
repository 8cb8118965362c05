resource "intersight_syslog_policy" "example" {
  name = "example-syslog"
  organization {
    moid = "default"
  }
  local_clients {
    object_type  = "syslog.LocalFileLoggingClient"
    min_severity = "warning"
  }
  remote_clients {
    object_type  = "syslog.RemoteLoggingClient"
    hostname     = "logs.example.com"
    protocol     = "tcp"
    min_severity = "notice"
  }
}
