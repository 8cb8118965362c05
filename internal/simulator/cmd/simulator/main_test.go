package main

import (
	"context"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"terraform-provider-intersight/internal/simulator"
)

func TestPrintsTheEnvironmentAndStops(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	var out strings.Builder
	if err := run(ctx, []string{"-switches", "all", "-lacks", "bios.Policy.CpuPaLimit"}, &out); err != nil {
		t.Fatal(err)
	}
	got := regexp.MustCompile(`(?m)='.+'$|^#.*\n`).ReplaceAllString(out.String(), "")
	want := "export INTERSIGHT_API_KEY\nexport INTERSIGHT_CA_FILE\nexport INTERSIGHT_ENDPOINT_URL\nexport INTERSIGHT_SECRET_KEY\n"
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestSwitchesByName(t *testing.T) {
	var got simulator.Switches
	if err := turnOn(&got, "FoldCase,OmitEmpty"); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(simulator.Switches{FoldCase: true, OmitEmpty: true}, got); diff != "" {
		t.Error(diff)
	}
	if err := turnOn(&got, "foldcase"); err == nil || !strings.Contains(err.Error(), "FoldCase") {
		t.Errorf("got %v, want the list of switches", err)
	}
}
