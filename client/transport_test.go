package client_test

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"terraform-provider-intersight/client"
)

func TestCertificateIsVerified(t *testing.T) {
	config := serve(t, succeed)
	wantSuccess(t, get(t, newClient(t, config)))

	config.CAFile = ""
	err := create(t, newClient(t, config))
	wantError(t, err, "certificate", "ca_file", "INTERSIGHT_CA_FILE", "insecure", "INTERSIGHT_INSECURE")
	if errors.Is(err, client.ErrOutcomeUnknown) || strings.Contains(err.Error(), "attempts") {
		t.Errorf("got %q, want a refusal at the first attempt", err)
	}

	config.Insecure = true
	wantSuccess(t, get(t, newClient(t, config)))
}

func TestPlainHTTPGetsNoCredentials(t *testing.T) {
	plain := play(succeed)
	server := httptest.NewServer(http.HandlerFunc(plain.serve))
	defer server.Close()
	config := keyConfig()
	config.Endpoint = server.URL
	wantError(t, get(t, newClient(t, config)), "must serve HTTPS")
	plain.wantRequests(t, 0)
}

func TestRedirectsAreRefused(t *testing.T) {
	for _, config := range []client.Config{keyConfig(), oauthConfig()} {
		server := play(reply(307, "", "Location", "https://other.example.com/login?ticket=1"))
		wantError(t, create(t, inMemory(t, config, server.serve)), `redirects to "https://other.example.com/login"`)
		server.wantRequests(t, 1)
	}
}

// The connection is used once first, since it is on old connections that
// net/http sends requests again of its own accord.
func TestBrokenConnections(t *testing.T) {
	begin := func(w http.ResponseWriter, r *http.Request) {
		reply(200, `{"Mo`, "Content-Length", "100")(w, r)
		w.(http.Flusher).Flush()
	}
	for name, fault := range map[string]http.HandlerFunc{
		"dropped":      func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"truncated":    begin,
		"stalled":      stall,
		"stalled body": func(w http.ResponseWriter, r *http.Request) { begin(w, r); stall(w, r) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := play(succeed, fault, fault, succeed)
			config := serve(t, server.serve)
			config.RequestTimeout = time.Second
			c := newClient(t, config)
			wantSuccess(t, get(t, c))

			if err := create(t, c); !errors.Is(err, client.ErrOutcomeUnknown) {
				t.Errorf("got %v, want an unknown outcome", err)
			}
			server.wantRequests(t, 2)
			wantSuccess(t, get(t, c))
			server.wantRequests(t, 4)
		})
	}
}

func TestConnectionsAreKept(t *testing.T) {
	const parallel = 20
	var (
		arrived   sync.WaitGroup
		mutex     sync.Mutex
		addresses = map[string]bool{}
	)
	c := newClient(t, serve(t, func(w http.ResponseWriter, r *http.Request) {
		mutex.Lock()
		addresses[r.RemoteAddr] = true
		mutex.Unlock()
		arrived.Done()
		arrived.Wait()
		_, _ = io.WriteString(w, "{}")
	}))
	for range 2 {
		arrived.Add(parallel)
		var group sync.WaitGroup
		for range parallel {
			group.Go(func() {
				if err := get(t, c); err != nil {
					t.Error(err)
				}
			})
		}
		group.Wait()
	}
	wantEqual(t, len(addresses), parallel)
}
