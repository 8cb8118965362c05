data "intersight_iam_end_point_role" "admin" {
  name = "admin"
  type = "IMC"
}

output "role" {
  value = data.intersight_iam_end_point_role.admin.id
}
