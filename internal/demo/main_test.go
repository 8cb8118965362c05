package main

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestDemo(t *testing.T) {
	const example = "../../examples/demo"
	files := func() []string {
		names, err := fs.Glob(os.DirFS(example), "*")
		if err != nil {
			t.Fatal(err)
		}
		return names
	}
	before := files()
	var out strings.Builder
	if err := run(t.Context(), example, &out); err != nil {
		t.Fatalf("%v\n%s", err, &out)
	}
	got := regexp.MustCompile(`Resources: .*|No changes|the profile has .*|nothing is left`).FindAllString(out.String(), -1)
	want := []string{
		"Resources: 7 added, 0 changed, 0 destroyed.",
		"the profile has access.Policy, boot.PrecisionPolicy, thermal.Policy.",
		"No changes",
		"Resources: 0 added, 1 changed, 0 destroyed.",
		"the profile has access.Policy, boot.PrecisionPolicy.",
		"No changes",
		"Resources: 7 destroyed.",
		"nothing is left",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s\n%s", diff, &out)
	}
	if diff := cmp.Diff(before, files()); diff != "" {
		t.Errorf("the example's files (-before +after):\n%s", diff)
	}
}
