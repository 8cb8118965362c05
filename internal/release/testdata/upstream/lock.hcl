# This file is maintained automatically by "terraform init".
# Manual edits may be lost in future updates.

provider "registry.terraform.io/ciscodevnet/intersight" {
  version     = "1.0.77"
  constraints = "1.0.77"
  hashes = [
    "h1:atlIblLGkmVaZZFkmM33L/mxSq1XiMaaw6SCLIyq0QY=",
  ]
}
