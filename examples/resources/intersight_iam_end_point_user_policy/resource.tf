resource "intersight_iam_end_point_user_policy" "example" {
  name = "example-local-users"
  organization {
    moid = "default"
  }
  password_properties {
    enforce_strong_password = true
    password_history        = 3
  }
}
