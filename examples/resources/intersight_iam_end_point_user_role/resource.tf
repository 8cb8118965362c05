variable "password" {
  type      = string
  sensitive = true
}

resource "intersight_iam_end_point_user_policy" "example" {
  name = "example-local-users"
  organization {
    moid = "default"
  }
}

resource "intersight_iam_end_point_user" "example" {
  name = "example-ops"
  organization {
    moid = "default"
  }
}

resource "intersight_iam_end_point_user_role" "example" {
  enabled  = true
  password = var.password
  end_point_user {
    moid = intersight_iam_end_point_user.example.moid
  }
  end_point_user_policy {
    moid = intersight_iam_end_point_user_policy.example.moid
  }
  end_point_role {
    selector = "Name eq 'admin' and Type eq 'IMC'"
  }
}
