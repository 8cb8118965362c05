package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"terraform-provider-intersight/codegen/api"
	"terraform-provider-intersight/codegen/models"
)

// This also shows that no fact is lost on its way through the client's types.
func TestGeneratedFilesMatchTheDescription(t *testing.T) {
	t.Chdir("..")
	d, err := readRefined(descriptionDir, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	classes, err := models.Parse([]byte(readFile(t, modelsFile)))
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(d, classes, cmpopts.IgnoreFields(api.Class{}, "Prose"), cmpopts.IgnoreFields(api.Property{}, "Prose")); diff != "" {
		t.Errorf("%s is stale; run make generate (-want +got):\n%s", modelsFile, diff)
	}
	for path, emit := range map[string]func(api.Description) ([]byte, error){indexFile: clientIndex, tablesFile: providerTables} {
		want, err := emit(d)
		if err != nil {
			t.Fatal(err)
		}
		if readFile(t, path) != string(want) {
			t.Errorf("%s is stale; run make generate", path)
		}
	}
}

func TestNewerDocumentNeedsNoHandEdit(t *testing.T) {
	document, err := filepath.Abs("../../shared/api/intersight-newer.json.gz")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(document); err != nil || testing.Short() {
		t.Skip("needs ../shared, and a few minutes")
	}
	scratch := copyOfTree(t)
	for _, path := range []string{modelsFile, operationsFile, indexFile, tablesFile} {
		if err := os.Remove(filepath.Join(scratch, path)); err != nil {
			t.Fatal(err)
		}
	}
	run := func(name string, args ...string) string {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), name, args...)
		cmd.Dir = scratch
		output, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", cmd, err, output)
		}
		return string(output)
	}

	changelog := run("make", "import", "SPEC="+document, "ACCEPT_BREAKING=1")
	if want := "`support_status` is a new nested key"; !strings.Contains(changelog, want) {
		t.Errorf("the changelog lacks %q:\n%s", want, changelog)
	}
	run("make", "generate")
	if !strings.Contains(readFile(t, filepath.Join(scratch, tablesFile)), `"parent_workflow_infos"`) {
		t.Error("the tables lack an attribute that the newer document adds")
	}
	run("go", "build", "./...")
	if output := run("go", "test", "./provider", "-run", "^TestEveryResourceLifecycle$"); strings.Contains(output, "no tests to run") {
		t.Errorf("the lifecycle test did not run:\n%s", output)
	}
	run("go", "test", "./provider/overlay")
}

// copyOfTree copies the repository, less its history and what was built in it.
func copyOfTree(t *testing.T) string {
	t.Helper()
	scratch := t.TempDir()
	entries, err := os.ReadDir("..")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		name := entry.Name()
		switch {
		case strings.HasPrefix(name, ".") || slices.Contains([]string{"bin", "dist"}, name):
		case entry.IsDir():
			if err := os.CopyFS(filepath.Join(scratch, name), os.DirFS(filepath.Join("..", name))); err != nil {
				t.Fatal(err)
			}
		default:
			writeFile(t, scratch, name, readFile(t, filepath.Join("..", name)))
		}
	}
	return scratch
}
