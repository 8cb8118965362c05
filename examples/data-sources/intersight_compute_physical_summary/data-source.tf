data "intersight_compute_physical_summary" "large" {
  management_mode = "Intersight"
  odata_filter    = "TotalMemory ge 262144"
  odata_order_by  = "Name"
  allow_empty     = true
}

output "serials" {
  value = data.intersight_compute_physical_summary.large.results[*].serial
}
