package main

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestParsePlan(t *testing.T) {
	got := parsePlan(`
  # intersight_bulk_mo_merger.it has been deleted
Terraform will perform the following actions:

  # intersight_server_profile.it["a b"] will be updated in-place
  ~ resource "intersight_server_profile" "it" {
      ~ action    = "No-op" -> "Deploy"
        id        = "1"
      ~ uuid_pool = [
          ~ {
              + selector = "Name eq 'uuids'"
            },
        ]
    }

  # intersight_snmp_policy.it will be updated in-place
  ~ resource "intersight_snmp_policy" "it" {
      # Warning: this attribute value will no longer be marked as sensitive
      # after applying this change. The value is unchanged.
      ~ snmp_users = (sensitive value)
    }

  # intersight_bulk_mo_merger.it will be created
  + resource "intersight_bulk_mo_merger" "it" {
      + merge_action = "Merge"
    }

  # intersight_os_install.it must be replaced
-/+ resource "intersight_os_install" "it" {
      ~ id = "2" -> (known after apply)
    }

Plan: 2 to add, 1 to change, 1 to destroy.
`)
	want := changes{
		`intersight_server_profile.it["a b"] action`, `intersight_server_profile.it["a b"] uuid_pool`,
		"intersight_bulk_mo_merger.it created", "intersight_os_install.it replaced",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
