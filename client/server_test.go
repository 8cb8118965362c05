package client_test

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"terraform-provider-intersight/client"
)

const (
	ntp   = "ntp.Policy"
	keyID = "aaaaaaaaaaaaaaaaaaaaaaaa/bbbbbbbbbbbbbbbbbbbbbbbb/cccccccccccccccccccccccc"
)

var (
	ecKey  = sync.OnceValue(func() *ecdsa.PrivateKey { return must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader)) })
	rsaKey = sync.OnceValue(func() *rsa.PrivateKey { return must(rsa.GenerateKey(rand.Reader, 2048)) })
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func armor(label string, der []byte) string {
	return string(pem.EncodeToMemory(&pem.Block{Type: label, Bytes: der}))
}

func keyConfig() client.Config {
	return client.Config{KeyID: keyID, SecretKey: armor("EC PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(ecKey())))}
}

func oauthConfig() client.Config {
	return client.Config{ClientID: "app", ClientSecret: "app/secret+1"}
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// inMemory returns a client that reaches handler without a socket, so that it
// can run on synctest's clock.
func inMemory(t *testing.T, config client.Config, handler http.HandlerFunc) *client.Client {
	t.Helper()
	config.Transport = func(http.RoundTripper) http.RoundTripper {
		return roundTripper(func(r *http.Request) (*http.Response, error) {
			recorder := httptest.NewRecorder()
			handler(recorder, r)
			if r.Context().Err() != nil {
				return nil, context.Cause(r.Context())
			}
			return recorder.Result(), nil
		})
	}
	return newClient(t, config)
}

// serve starts a TLS server, and returns settings that reach and trust it.
func serve(t *testing.T, handler http.HandlerFunc) client.Config {
	t.Helper()
	server := httptest.NewUnstartedServer(handler)
	server.EnableHTTP2 = true
	server.TLS = &tls.Config{NextProtos: []string{"h2", "http/1.1"}}
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	t.Cleanup(server.Close)
	config := keyConfig()
	config.Endpoint = server.URL
	config.CAFile = writeFile(t, armor("CERTIFICATE", server.Certificate().Raw))
	return config
}

func newClient(t *testing.T, config client.Config) *client.Client {
	t.Helper()
	c, err := client.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func reply(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(header); i += 2 {
			w.Header().Set(header[i], header[i+1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

var succeed = reply(200, `{"Moid":"m"}`)

// stall reads the body first, since only then does a server notice a hang-up.
func stall(_ http.ResponseWriter, r *http.Request) {
	if r.Body != nil {
		_, _ = io.Copy(io.Discard, r.Body)
	}
	<-r.Context().Done()
}

// A script answers with each handler in turn, and then keeps to the last.
type script struct {
	steps    []http.HandlerFunc
	requests atomic.Int64
}

func play(steps ...http.HandlerFunc) *script { return &script{steps: steps} }

func (s *script) serve(w http.ResponseWriter, r *http.Request) {
	s.steps[min(int(s.requests.Add(1)), len(s.steps))-1](w, r)
}

func (s *script) wantRequests(t *testing.T, want int) {
	t.Helper()
	if got := int(s.requests.Load()); got != want {
		t.Errorf("got %d requests, want %d", got, want)
	}
}

func writeFile(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file.pem")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("got no error, want one with %q", parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("error %q lacks %q", err, part)
		}
	}
}

func wantSuccess(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantEqual[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func get(t *testing.T, c *client.Client) error {
	_, err := c.Get(t.Context(), ntp, "m")
	return err
}

func create(t *testing.T, c *client.Client) error {
	_, err := c.Create(t.Context(), ntp, client.Document{"Name": "n"})
	return err
}
