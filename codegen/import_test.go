package main

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func writeFile(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func readTree(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = readFile(t, filepath.Join(dir, path))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// imported returns a job that has imported the small document, and a function
// that saves that document with one edit.
func imported(t *testing.T) (job importJob, edited func(from, to string) string) {
	t.Helper()
	const document = "cisco/testdata/dialect.yaml"
	job = importJob{dir: t.TempDir(), changelog: io.Discard, warnings: io.Discard}
	writeFile(t, job.dir, "corrections.yaml", "[{reason: a, properties: [ntp.Policy.Extra], set: {hidden: true}}]")
	writeFile(t, job.dir, "secrets.yaml", "{secret: [ntp.Policy.Password], public: [mo.Tag.Key]}")
	if err := job.run(document); err != nil {
		t.Fatal(err)
	}
	return job, func(from, to string) string {
		return writeFile(t, t.TempDir(), "edited.yaml", strings.Replace(readFile(t, document), from, to, 1))
	}
}

func TestBrokenDocumentLeavesTheTreeUntouched(t *testing.T) {
	job, edited := imported(t)
	job.acceptBreaking = true
	before := readTree(t, job.dir)
	err := job.run(edited("[a-z]+", "[a-z+"))
	if err == nil || !strings.Contains(err.Error(), "edited.yaml: property mo.Tag.Key: pattern") {
		t.Errorf("got %v, want an error that names the pattern's place", err)
	}
	if diff := cmp.Diff(before, readTree(t, job.dir)); diff != "" {
		t.Errorf("the tree changed:\n%s", diff)
	}
}

func TestBreakingChangesWaitForAcceptance(t *testing.T) {
	job, edited := imported(t)
	var changelog strings.Builder
	job.changelog = &changelog
	before := readTree(t, job.dir)
	document := edited("Enabled:", "Active:")
	if err := job.run(document); !errors.Is(err, errBreaking) {
		t.Fatalf("got %v, want %v", err, errBreaking)
	}
	want := "### Breaking changes\n\n- `intersight_ntp_policy`: `enabled` is removed.\n\n" +
		"### Changes\n\n- `intersight_ntp_policy`: `active` is new.\n"
	if diff := cmp.Diff(want, changelog.String()); diff != "" {
		t.Errorf("changelog (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff(before, readTree(t, job.dir)); diff != "" {
		t.Errorf("the tree changed:\n%s", diff)
	}

	job.acceptBreaking = true
	if err := job.run(document); err != nil {
		t.Fatal(err)
	}
	if text := readTree(t, job.dir)["classes/ntp.yaml"]; !strings.Contains(text, "Active: {type: boolean, default: false}\n") {
		t.Errorf("the accepted change was not written:\n%s", text)
	}
}

func TestStaleCorrectionStopsGenerationOnly(t *testing.T) {
	job, edited := imported(t)
	var warnings strings.Builder
	job.warnings = &warnings
	if err := job.run(edited("Extra:", "ApiSecret:")); err != nil {
		t.Fatal(err)
	}
	want := "corrections.yaml names ntp.Policy.Extra, which the API does not have\n" +
		"ntp.Policy.ApiSecret is treated as a secret until secrets.yaml classifies it\n"
	if diff := cmp.Diff(want, warnings.String()); diff != "" {
		t.Errorf("warnings (-want +got):\n%s", diff)
	}
	if _, err := readRefined(job.dir, io.Discard); err == nil || !strings.Contains(err.Error(), "ntp.Policy.Extra") {
		t.Errorf("got %v, want an error that names the correction", err)
	}
}
