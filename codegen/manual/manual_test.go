package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"terraform-provider-intersight/codegen/api"
	"terraform-provider-intersight/internal/tftest"
)

const root = "../.."

var loadOnce = sync.OnceValues(func() (*manual, error) { return load(root) })

// loaded returns a manual that has rendered nothing yet.
func loaded(t *testing.T) *manual {
	t.Helper()
	m, err := loadOnce()
	if err != nil {
		t.Fatal(err)
	}
	fresh := *m
	return &fresh
}

func generated(t *testing.T, m *manual) map[string]string {
	t.Helper()
	pages, err := m.pages()
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

// saved returns the pages below a root, by their path below docsDir.
func saved(t *testing.T, root string) map[string]string {
	t.Helper()
	docs := os.DirFS(filepath.Join(root, docsDir))
	pages := map[string]string{}
	err := fs.WalkDir(docs, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(docs, name)
		pages[name] = string(text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

func TestPagesAreCurrent(t *testing.T) {
	got := saved(t, root)
	for name, want := range api.Sorted(generated(t, loaded(t))) {
		if diff := cmp.Diff(want, got[name]); diff != "" {
			t.Fatalf("%s is stale; run make generate (-want +got):\n%s", name, diff)
		}
	}
}

func TestPagesStateTheFacts(t *testing.T) {
	pages := generated(t, loaded(t))
	for name, phrases := range map[string][]string{
		"r/ntp_policy.md": {
			"| `enabled` | bool | `true` |",
			"(../r/organization_organization.md) |  |  | **Replaces.** |",
			"values](../guides/long-lists.md#values-of-",
			"terraform import intersight_ntp_policy.example default/example",
			"creating this resource takes it over",
		},
		"r/boot_precision_policy.md": {
			"- [`boot.Pxe`](#boot-pxe-as-boot-devicebase)",
			"| `IpType` | string | `None` | `None`, `IPv4`, `IPv6` |",
			"### `boot.Bootloader` in JSON",
		},
		"r/server_profile.md": {
			"| `src_template` | reference to [`server.ProfileTemplate`](../r/server_profile_template.md) |",
			"| `template_drift` | list of string |", "| `wait_for_completion` | bool | `true` |", "default to 120 minutes",
		},
		"r/iam_end_point_user_role.md":  {"Sensitive. Never returned.", "| `password_wo` | string |", "| `password_wo_version` | integer |"},
		"r/bulk_mo_cloner.md":           {"runs a job once", "| `triggers` | map of string | **Replaces.**", "nothing to import"},
		"r/firmware_distributable.md":   {"the organization of its `catalog`"},
		"d/compute_physical_summary.md": {"| `serial` | string |", "`odata_filter`"},
		listsPage:                       {"`Europe/London`", "[`bios.Policy`](../r/bios_policy.md)"},
		commonPage:                      {"| `create_time` | time |", "| `max_results` | integer |"},
	} {
		t.Run(name, func(t *testing.T) { tftest.Says(t, pages[name], phrases...) })
	}
}

func TestKeptProseFillsInForOurOwn(t *testing.T) {
	m := loaded(t)
	m.imported = api.Description{
		"sol.Policy": {Prose: "Serial\nover LAN.", Properties: map[string]*api.Property{"ComPort": {Prose: "Takes <a|b>."}}},
		"ntp.Policy": {Prose: "Not this.", Properties: map[string]*api.Property{"Enabled": {Prose: "Not this."}}},
	}
	pages := generated(t, m)
	for _, name := range []string{"r/sol_policy.md", "d/sol_policy.md"} {
		tftest.Says(t, pages[name], "\nSerial over LAN.\n", `| Takes &lt;a\|b>. |`)
	}
	if strings.Contains(pages["r/ntp_policy.md"], "Not this.") {
		t.Error("imported prose won over our own")
	}
}

func TestDescriptionsMustMatchTheProvider(t *testing.T) {
	for want, d := range map[string]descriptions{
		"ntp.Gone is described":                   {"ntp.Gone": {Summary: "x"}},
		"ntp.Policy.Gone is described":            {"ntp.Policy": {Properties: map[string]string{"Gone": "x"}}},
		"ntp.Policy.triggers is described":        {"ntp.Policy": {Added: map[string]string{"triggers": "x"}}},
		"`intersight_gone` is described":          {"ntp.Policy": {Notes: "See `intersight_gone`."}},
		"adds template_drift to server.Profile, ": {},
	} {
		if err := d.check(loaded(t).engine); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestExampleOfAGoneTypeIsAnError(t *testing.T) {
	scratch := t.TempDir()
	if err := os.CopyFS(scratch, fstest.MapFS{"examples/resources/intersight_compute_gone/resource.tf": {}}); err != nil {
		t.Fatal(err)
	}
	if _, err := readExamples(scratch); err == nil || !strings.Contains(err.Error(), `no resource "intersight_compute_gone"`) {
		t.Errorf("got %v, want an error naming the type", err)
	}
}

func TestWriteRemovesOnlyStalePages(t *testing.T) {
	scratch := t.TempDir()
	for _, pages := range []map[string]string{
		{"r/a.md": "a", "r/gone.md": "gone", "d/gone.md": "gone", "guides/handwritten.md": "guide"},
		{"r/a.md": "new a"},
	} {
		if err := write(scratch, pages); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(map[string]string{"r/a.md": "new a", "guides/handwritten.md": "guide"}, saved(t, scratch)); diff != "" {
		t.Errorf("pages (-want +got):\n%s", diff)
	}
}
