package simulator

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// A harness talks to a simulator in plain HTTP. Its time stands still until tick is called.
type harness struct {
	*Server
	t      *testing.T
	client *http.Client
	token  string
}

func start(t *testing.T, options Options) *harness {
	t.Helper()
	options.Step = time.Hour
	server, err := Start(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	authority, err := os.ReadFile(server.CAFile)
	if err != nil {
		t.Fatal(err)
	}
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(authority)
	h := &harness{Server: server, t: t, client: &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}}}
	h.token = asText(h.login(server.ClientSecret).body["access_token"])
	return h
}

func switched(t *testing.T, switches Switches) *harness {
	t.Helper()
	return start(t, Options{Switches: switches})
}

func (h *harness) login(secret string) reply {
	h.t.Helper()
	form := url.Values{"grant_type": {"client_credentials"}, "client_id": {h.ClientID}, "client_secret": {secret}}
	return h.send(h.request("POST", tokenPath, form.Encode()))
}

// tick finishes the work that is under way, but not what that sets off.
func (h *harness) tick() {
	defer h.account.enter()()
	due := h.account.work
	h.account.work = nil
	for _, w := range due {
		w.finish()
	}
}

type reply struct {
	t      *testing.T
	status int
	header http.Header
	body   Object
}

func (h *harness) request(method, path, body string) *http.Request {
	h.t.Helper()
	if !strings.HasPrefix(path, "/") {
		path = apiRoot + path
	}
	r, err := http.NewRequestWithContext(h.t.Context(), method, h.URL+path, strings.NewReader(body))
	if err != nil {
		h.t.Fatal(err)
	}
	r.Header.Set("Authorization", "Bearer "+h.token)
	return r
}

func (h *harness) try(r *http.Request) (reply, error) {
	answer, err := h.client.Do(r)
	if err != nil {
		return reply{}, err
	}
	defer func() { _ = answer.Body.Close() }()
	raw, err := io.ReadAll(answer.Body)
	return reply{h.t, answer.StatusCode, answer.Header, asObject(parseJSON(raw))}, err
}

func (h *harness) send(r *http.Request) reply {
	h.t.Helper()
	answer, err := h.try(r)
	if err != nil {
		h.t.Fatal(err)
	}
	return answer
}

// post takes its body as a format, in which an Object, such as a Ref, is written with %s.
func (h *harness) post(path, body string, args ...any) reply {
	h.t.Helper()
	return h.send(h.request("POST", path, expand(body, args)))
}

func expand(format string, args []any) string {
	spelled := make([]any, len(args))
	for i, arg := range args {
		if spelled[i] = arg; asObject(arg) != nil {
			spelled[i] = formatJSON(arg)
		}
	}
	return fmt.Sprintf(format, spelled...)
}

// get takes the query as alternating names and values.
func (h *harness) get(path string, query ...string) reply {
	h.t.Helper()
	values := url.Values{}
	for i := 0; i < len(query); i += 2 {
		values.Set(query[i], query[i+1])
	}
	return h.send(h.request("GET", path+"?"+values.Encode(), ""))
}

func (h *harness) delete(path string) reply {
	h.t.Helper()
	return h.send(h.request("DELETE", path, ""))
}

// create returns a reference to the new object.
func (h *harness) create(path, body string, args ...any) Object {
	h.t.Helper()
	created := h.post(path, body, args...).ok()
	return Ref(asText(created.body["ObjectType"]), moidOf(created.body))
}

func (h *harness) named(class, name string) Object { return Ref(class, moidOf(h.Named(class, name))) }

// at returns the path of the object that a reference points to.
func (h *harness) at(ref any) string {
	defer h.account.enter()()
	return h.account.class(asText(asObject(ref)["ObjectType"])).path + "/" + moidOf(ref)
}

func (h *harness) read(ref any) reply {
	h.t.Helper()
	return h.get(h.at(ref))
}

func (h *harness) update(ref Object, body string, args ...any) reply {
	h.t.Helper()
	return h.post(h.at(ref), body, args...)
}

func (h *harness) stored(ref Object) reply {
	return reply{t: h.t, status: http.StatusOK, body: h.Get(moidOf(ref))}
}

func (r reply) ok() reply {
	r.t.Helper()
	if r.status != http.StatusOK {
		r.t.Fatalf("status %d: %s", r.status, formatJSON(r.body))
	}
	return r
}

func (r reply) refused(status int, messageID string) reply {
	r.t.Helper()
	if r.status != status || r.body["messageId"] != messageID {
		r.t.Errorf("want %d %s, got %d: %s", status, messageID, r.status, formatJSON(r.body))
	}
	return r
}

// has checks the body against JSON that names only the keys of interest.
func (r reply) has(want string, args ...any) reply {
	r.t.Helper()
	wanted := parseJSON([]byte(expand(want, args)))
	if wanted == nil {
		r.t.Fatalf("not JSON: %s", expand(want, args))
	}
	if diff := cmp.Diff(wanted, narrow(r.body, wanted)); diff != "" {
		r.t.Errorf("status %d %v (-want +got):\n%s", r.status, r.body["message"], diff)
	}
	return r
}

// narrow drops the keys that the pattern does not have.
func narrow(value, pattern any) any {
	switch v := value.(type) {
	case Object:
		if asObject(pattern) == nil {
			return v
		}
		narrowed := Object{}
		for key, nested := range asObject(pattern) {
			if member, ok := v[key]; ok {
				narrowed[key] = narrow(member, nested)
			}
		}
		return narrowed
	case []any:
		narrowed := append([]any{}, v...)
		for i := range min(len(v), len(asList(pattern))) {
			narrowed[i] = narrow(v[i], asList(pattern)[i])
		}
		return narrowed
	}
	return value
}

func (r reply) lacks(path string) {
	r.t.Helper()
	if found := descend(r.body, splitPath(path)); len(found) > 0 {
		r.t.Errorf("%s is %v, want it absent", path, found)
	}
}

func (r reply) lists(names ...string) {
	r.t.Helper()
	var got []string
	for _, name := range descend(r.ok().body, []string{"Results", "Name"}) {
		got = append(got, asText(name))
	}
	equal(r.t, names, got)
}

func equal[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
