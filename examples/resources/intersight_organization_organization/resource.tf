resource "intersight_organization_organization" "example" {
  name        = "example-lab"
  description = "Servers of the test lab"
}
