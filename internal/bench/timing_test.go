package main

import (
	"io"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// One workload repeats on its project, and the other needs a new one for each run.
func TestTime(t *testing.T) {
	var out strings.Builder
	if err := run(t.Context(), []string{"time", "-runs=2", "-latency=0", "-workloads=servers:3,create-vlans:3"}, &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	memory := "-"
	if runtime.GOOS == "linux" {
		memory = `[1-9]\d* MiB`
	}
	for _, title := range []string{"data source of 3 servers", "create 3 VLANs"} {
		if !regexp.MustCompile(title + ` \| [\d.]+ s \| [1-9]\d* \| ` + memory).MatchString(out.String()) {
			t.Errorf("no figures for %q:\n%s", title, &out)
		}
	}
}

func TestParseWorkloads(t *testing.T) {
	workloads, err := parseWorkloads("servers, plan:7")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, w := range workloads {
		got = append(got, w.String())
	}
	if diff := cmp.Diff([]string{"servers:1000", "servers:10000", "plan:7"}, got); diff != "" {
		t.Error(diff)
	}
	for _, list := range []string{"server", "plan:0", "plan:many"} {
		if _, err := parseWorkloads(list); err == nil {
			t.Errorf("%q was accepted", list)
		}
	}
}

func TestTableHasMediansAndRatios(t *testing.T) {
	const mebibyte = 1024
	ours := []sample{{9 * time.Second, 4, 100 * mebibyte, 20}, {time.Second, 5, 90 * mebibyte, 20}, {2 * time.Second, 6, 300 * mebibyte, 20}}
	peer := []sample{{4 * time.Second, 100, 400 * mebibyte, 20}, {6 * time.Second, 100, 500 * mebibyte, 20}}
	results := table{withPeer: true}
	results.add("both", ours, peer)
	results.add("alone", ours, nil)
	want := `| work | time | upstream | ratio | requests | upstream | ratio | memory | upstream | ratio | our share of CPU |
| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: |
| both | 2.00 s | 5.00 s | 2.5x | 5 | 100 | 20.0x | 100 MiB | 450 MiB | 4.5x | 20% |
| alone | 2.00 s | - | - | 5 | - | - | 100 MiB | - | - | 20% |
`
	if diff := cmp.Diff(want, results.String()); diff != "" {
		t.Error(diff)
	}
}
