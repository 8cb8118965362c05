package release_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"terraform-provider-intersight/internal/release"
)

func TestParseVersion(t *testing.T) {
	if got, err := release.ParseVersion("1.0.77"); err != nil || got != (release.Version{1, 0, 77}) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, text := range []string{"", "1.0", "v1.0.77", "1.0.077", "1.0.-1", "1.0.77-beta", "1.0.77/.."} {
		if got, err := release.ParseVersion(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestParsePlatforms(t *testing.T) {
	got, err := release.ParsePlatforms("linux_arm64, windows_amd64")
	must(t, err)
	if diff := cmp.Diff([]release.Platform{{"linux", "arm64"}, {"windows", "amd64"}}, got); diff != "" {
		t.Error(diff)
	}
	for _, list := range []string{",", "linux/amd64", "plan9_amd64"} {
		if got, err := release.ParsePlatforms(list); err == nil {
			t.Errorf("%q was read as %v", list, got)
		}
	}
}
