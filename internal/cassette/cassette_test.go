package cassette

import (
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	vcr "gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/internal/simulator"
)

const maxCassetteBytes = 64 << 10

var credential = regexp.MustCompile(`(?i)authorization:|cookie:|digest:|bearer\s|keyId=|signature=|PRIVATE\s+KEY|client_secret=|/iam/token`)

func inspect(t *testing.T, path string) {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	text := string(data)
	if !strings.Contains(text, simulatorLabel) && !strings.Contains(text, accountLabel) {
		t.Errorf("%s does not say where it was recorded", path)
	}
	if len(text) > maxCassetteBytes {
		t.Errorf("%s has %d bytes, over %d", path, len(text), maxCassetteBytes)
	}
	if found := credential.FindString(text); found != "" {
		t.Errorf("%s holds %q", path, found)
	}
	cassette, err := vcr.Load(strings.TrimSuffix(path, ".yaml"))
	check(t, err)
	for _, interaction := range cassette.Interactions {
		request, response := interaction.Request, interaction.Response
		u, err := url.Parse(request.URL)
		check(t, err)
		if len(request.Headers) > 0 || scrubURL(u) != request.URL ||
			scrubBody(request.Body) != request.Body || scrubBody(response.Body) != response.Body {
			t.Errorf("%s: interaction %d holds a secret, a header or a host name", path, interaction.ID)
		}
	}
}

func TestEveryCassetteIsClean(t *testing.T) {
	found := 0
	check(t, filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.Contains(path, "testdata") || filepath.Ext(path) != ".yaml" {
			return err
		}
		text, err := os.ReadFile(path)
		if strings.Contains(string(text), "\ninteractions:") {
			found++
			inspect(t, path)
		}
		return err
	}))
	if found == 0 {
		t.Error("found no cassette")
	}
}

func setAccount(t *testing.T, env map[string]string) {
	t.Helper()
	for _, name := range []string{"ENDPOINT_URL", "API_KEY", "SECRET_KEY", "CLIENT_ID", "CLIENT_SECRET", "CA_FILE"} {
		t.Setenv("INTERSIGHT_"+name, env[name])
	}
}

func createWithSecret(t *testing.T, c *client.Client) client.Document {
	t.Helper()
	policy, err := c.Create(t.Context(), "snmp.Policy", client.Document{"Name": "snmp", "AccessCommunityString": "hunter2"})
	check(t, err)
	return client.Document{"Moid": policy["Moid"], "Name": policy["Name"]}
}

func TestRecordThenReplay(t *testing.T) {
	server, err := simulator.Start(simulator.Options{NoInventory: true})
	check(t, err)
	defer server.Close()
	for label, env := range map[string]map[string]string{
		simulatorLabel: nil,
		accountLabel:   {"ENDPOINT_URL": server.URL, "CA_FILE": server.CAFile, "CLIENT_ID": server.ClientID, "CLIENT_SECRET": server.ClientSecret},
	} {
		setAccount(t, env)
		name := filepath.Join(t.TempDir(), "cassette")
		var recorded client.Document
		t.Run("record", func(t *testing.T) { recorded = createWithSecret(t, record(t, name)) })
		t.Run("replay", func(t *testing.T) {
			if diff := cmp.Diff(recorded, createWithSecret(t, replay(t, name))); diff != "" {
				t.Errorf("(-recorded +replayed):\n%s", diff)
			}
		})

		inspect(t, name+".yaml")
		text, err := os.ReadFile(name + ".yaml")
		check(t, err)
		if !strings.Contains(string(text), label) || regexp.MustCompile(`hunter2|127\.0\.0\.1`).Match(text) {
			t.Errorf("want the label %q, and no secret or address, in:\n%s", label, text)
		}
	}
}

// A spy collects the failures of a test.
type spy struct {
	testing.TB
	failures []string
}

func (s *spy) Errorf(format string, args ...any) {
	s.failures = append(s.failures, fmt.Sprintf(format, args...))
}
func (s *spy) Fatalf(format string, args ...any) { s.Errorf(format, args...) }

func TestReplayOfOtherRequestsFails(t *testing.T) {
	setAccount(t, nil)
	name := filepath.Join(t.TempDir(), "cassette")
	t.Run("record", func(t *testing.T) { createWithSecret(t, record(t, name)) })
	var test spy
	t.Run("replay", func(t *testing.T) {
		test.TB = t
		if _, err := replay(&test, name).Create(t.Context(), "snmp.Policy", client.Document{"Name": "other"}); err == nil {
			t.Error("a request with another body was answered")
		}
	})
	want := []string{
		"cassette: POST https://intersight.invalid/api/v1/snmp/Policies was not recorded like this; see `make record`",
		"cassette: POST https://intersight.invalid/api/v1/snmp/Policies was recorded but not requested; see `make record`",
	}
	if diff := cmp.Diff(want, test.failures); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
