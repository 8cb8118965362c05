// Package cassette gives tests a client that replays recorded traffic offline.
//
// With INTERSIGHT_RECORD=1 the traffic is recorded instead: from the account in
// the INTERSIGHT_* environment if there is one, and otherwise from the
// simulator. `make record` does that for the tests named TestCassette...
package cassette

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	vcr "gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"
	"gopkg.in/dnaeon/go-vcr.v4/pkg/recorder"

	"terraform-provider-intersight/client"
)

// Client returns a client whose traffic is testdata/<test name>.yaml. The test
// fails unless it makes the recorded requests, and no others. Secrets are
// masked in both directions, so a test cannot depend on their values.
func Client(t *testing.T) *client.Client {
	t.Helper()
	name := filepath.Join("testdata", t.Name())
	if os.Getenv("INTERSIGHT_RECORD") == "1" {
		return record(t, name)
	}
	return replay(t, name)
}

func replay(t testing.TB, name string) *client.Client {
	t.Helper()
	player, err := recorder.New(name,
		recorder.WithMode(recorder.ModeReplayOnly),
		recorder.WithMatcher(matches),
		recorder.WithHook(requireReplayed, recorder.OnRecorderStopHook))
	check(t, err)
	t.Cleanup(func() { check(t, player.Stop()) })

	c, err := client.New(client.Config{
		Endpoint:  host,
		KeyID:     "replay",
		SecretKey: throwawayKey(t),
		Transport: func(http.RoundTripper) http.RoundTripper { return strictPlayer{t, player} },
	})
	check(t, err)
	return c
}

// strictPlayer fails the test at a request that was not recorded. It answers
// with a refusal, since the client would retry an error.
type strictPlayer struct {
	t      testing.TB
	player *recorder.Recorder
}

func (s strictPlayer) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := s.player.RoundTrip(request)
	if errors.Is(err, vcr.ErrInteractionNotFound) {
		s.t.Errorf("cassette: %s %s was not recorded like this; see `make record`", request.Method, scrubURL(request.URL))
		return &http.Response{StatusCode: http.StatusBadRequest, Body: http.NoBody}, nil
	}
	return response, err
}

func matches(request *http.Request, recorded vcr.Request) bool {
	body, err := io.ReadAll(request.Body)
	request.Body = io.NopCloser(bytes.NewReader(body))
	return err == nil && request.Method == recorded.Method &&
		scrubURL(request.URL) == recorded.URL && scrubBody(string(body)) == recorded.Body
}

func requireReplayed(interaction *vcr.Interaction) error {
	if interaction.WasReplayed() {
		return nil
	}
	return fmt.Errorf("%s %s was recorded but not requested; see `make record`", interaction.Request.Method, interaction.Request.URL)
}

func throwawayKey(t testing.TB) string {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	check(t, err)
	der, err := x509.MarshalECPrivateKey(key)
	check(t, err)
	return string(pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: der}))
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("cassette: %v", err)
	}
}
