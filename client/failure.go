package client

import (
	"bytes"
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"
	"strings"
)

// A failure is a failed attempt, with what decides whether to try again.
type failure struct {
	error
	kind      failureKind
	uncertain bool           // the request may have taken effect
	response  *http.Response // for its Retry-After; may be nil
}

type failureKind int

const (
	final       failureKind = iota // another attempt would end the same way
	passing                        // a server error, or a lost or garbled answer
	unreachable                    // no connection was made
	throttled
	staleToken
	failureKinds
)

func (f *failure) Unwrap() error { return f.error }

func connectFailure(host string, err error) *failure {
	err = fmt.Errorf("connecting to %s: %w", host, err)
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return &failure{error: fmt.Errorf("%w; to trust an appliance's certificate, set ca_file (INTERSIGHT_CA_FILE) "+
			"to it or its issuer and use a name on it as the endpoint, or set insecure (INTERSIGHT_INSECURE) to skip verification", err)}
	}
	if _, ok := errors.AsType[tls.RecordHeaderError](err); ok {
		return &failure{error: fmt.Errorf("%w; endpoint must serve HTTPS, since credentials are never sent over plain HTTP", err)}
	}
	return &failure{error: err, kind: unreachable}
}

// interpret judges an answer that arrived whole.
func (x *exchange) interpret() (Document, *failure) {
	status := x.response.StatusCode
	if status/100 == 3 {
		location, _, _ := strings.Cut(x.response.Header.Get("Location"), "?")
		return nil, &failure{error: fmt.Errorf("the server redirects to %q (HTTP %d), and credentials do not follow redirects; "+
			"if that is your Intersight, set endpoint to it", location, status)}
	}
	value, err := x.parse()
	if status/100 != 2 {
		return nil, x.statusFailure(value)
	}
	if answer, ok := value.(Document); ok {
		return answer, nil
	}
	if errors.Is(err, errTooDeep) {
		return nil, &failure{error: fmt.Errorf("reading the answer: %w", err), uncertain: true}
	}
	// A write may have nothing to say. An empty read would pass for an object with no properties, or for no results.
	if value == nil && x.request.Method != http.MethodGet {
		return Document{}, nil
	}
	text, _ := value.(string)
	return nil, &failure{kind: passing, uncertain: true,
		error: fmt.Errorf("expected a JSON object from %s, but got %s (HTTP %d)", x.request.URL.Host, describe(text), status)}
}

// parse returns the answer's JSON, its text if it is not JSON, or nil if it is
// empty. Messages in it no longer echo the request's secrets.
func (x *exchange) parse() (any, error) {
	if len(bytes.TrimSpace(x.body)) == 0 {
		return nil, nil
	}
	value, err := ParseJSON(x.body)
	if _, isText := value.(string); isText || err != nil {
		return x.censor()(string(x.body)), err
	}
	// Even a success can hold errors: those of a bulk request's parts.
	if x.response.StatusCode/100 != 2 || x.request.Method != http.MethodGet && bytes.Contains(x.body, []byte("message")) {
		value = rewrite(value, isMessage, x.censor())
	}
	return value, nil
}

func (x *exchange) statusFailure(body any) *failure {
	err := ErrorFrom(x.response.StatusCode, body)
	err.TraceID = cmp.Or(err.TraceID, x.response.Header.Get("X-Starship-Traceid"))
	failed := &failure{error: err, response: x.response}
	switch {
	case err.Status == http.StatusTooManyRequests:
		failed.kind = throttled
	case err.Status == http.StatusRequestTimeout, err.Status >= 500 && !isRefusal(err):
		failed.kind, failed.uncertain = passing, true
	}
	return failed
}

// isRefusal picks out the 5xx answers that Intersight gives to bad requests.
func isRefusal(err *Error) bool {
	switch err.Code {
	case "InvalidRequest", "InvalidUrl", "InvalidMethod", "ValidationConflict", "NotSupported", "NotImplemented",
		"NotFound", "AuthenticationFailure", "UnauthorizedOperation":
		return true
	}
	return err.Status == http.StatusNotImplemented
}
