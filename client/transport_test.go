package client_test

import (
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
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

// net/http reads the proxy settings once in a process, so the client runs in one of its own.
func TestTheProxyComesFromTheEnvironment(t *testing.T) {
	const host, inChild = "intersight.invalid", "INTERSIGHT_TEST_BEHIND_PROXY"
	if os.Getenv(inChild) != "" {
		config := keyConfig()
		config.Endpoint, config.Insecure = host, true
		wantSuccess(t, get(t, newClient(t, config)))
		return
	}
	server := httptest.NewTLSServer(http.HandlerFunc(play(succeed).serve))
	defer server.Close()
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodConnect || r.Host != host+":443" {
			t.Errorf("the proxy got %s %s", r.Method, r.Host)
		}
		far, dialErr := net.Dial("tcp", server.Listener.Addr().String())
		near, _, hijackErr := http.NewResponseController(w).Hijack()
		if err := errors.Join(dialErr, hijackErr); err != nil {
			t.Error(err)
			return
		}
		defer far.Close()
		defer near.Close()
		_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(near, far) }()
		_, _ = io.Copy(far, near)
	}))
	defer proxy.Close()

	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = []string{inChild + "=1", "HTTPS_PROXY=" + proxy.URL}
	if output, err := child.CombinedOutput(); err != nil {
		t.Errorf("%v:\n%s", err, output)
	}
}
