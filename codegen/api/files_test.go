package api

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestWriteDropsNamespacesThatAreGone(t *testing.T) {
	dir := t.TempDir()
	d := sample()
	if err := d.Write(dir, "1"); err != nil {
		t.Fatal(err)
	}
	delete(d, "ntp.Policy")
	if err := d.Write(dir, "2"); err != nil {
		t.Fatal(err)
	}
	got, err := Read(dir)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(d, got); diff != "" {
		t.Errorf("(-written +read):\n%s", diff)
	}
}
