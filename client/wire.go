package client

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"sync/atomic"
	"time"
)

const (
	maxURLBytes      = 8 << 10 // what proxies commonly take
	maxResponseBytes = 256 << 20
)

var errTooLarge = fmt.Errorf("the answer is larger than the limit of %d MiB", maxResponseBytes>>20)

// wire makes single attempts. It follows no redirect and retries nothing.
type wire struct {
	transport http.RoundTripper
	userAgent string
	timeout   time.Duration
	logging   bool
	clock     clock
}

func newWire(config Config) (*wire, error) {
	if config.RequestTimeout < 0 {
		return nil, errors.New("request_timeout: must not be negative")
	}
	transport, err := newTransport(config)
	if err != nil {
		return nil, err
	}
	return &wire{
		transport: transport,
		userAgent: cmp.Or(config.UserAgent, "terraform-provider-intersight"),
		timeout:   cmp.Or(config.RequestTimeout, defaultRequestTimeout),
		logging:   loggingEnabled(),
	}, nil
}

// An exchange is one request and what came back.
type exchange struct {
	request     *http.Request
	requestBody []byte
	response    *http.Response
	body        []byte
}

// send takes the request over, and returns the JSON object of a successful answer.
func (w *wire) send(request *http.Request, body []byte) (Document, *failure) {
	if size := len(request.URL.String()); size > maxURLBytes {
		return nil, &failure{error: fmt.Errorf("the request's URL has %d bytes, over the limit of %d; shorten the filter or the id", size, maxURLBytes)}
	}
	if err := request.Context().Err(); err != nil {
		return nil, &failure{error: err, kind: passing}
	}
	request.Header.Set("Accept", jsonType)
	request.Header.Set("User-Agent", w.userAgent)
	if len(body) > 0 {
		// With GetBody, net/http moves to a new connection if it could write nothing to an old one.
		request.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(body)), nil }
		request.Body = io.NopCloser(bytes.NewReader(body))
	}

	x := &exchange{request: request, requestBody: body}
	if w.logging {
		x.logRequest()
	}
	start := time.Now()
	failed := w.transmit(x)
	if w.logging {
		x.logOutcome(failed, time.Since(start))
	}
	if failed != nil {
		return nil, failed
	}
	return x.interpret()
}

// transmit fills in the exchange's response and the whole of its body.
func (w *wire) transmit(x *exchange) *failure {
	ctx, cancel := context.WithCancelCause(x.request.Context())
	defer cancel(nil)
	expire := func(after time.Duration) *time.Timer {
		return time.AfterFunc(after, func() {
			cancel(fmt.Errorf("timed out after %s; request_timeout (INTERSIGHT_REQUEST_TIMEOUT) allows longer", after))
		})
	}
	// A stalled read is cheap to send again, so it is given up sooner.
	patience := w.timeout
	if x.request.Method == http.MethodGet {
		patience /= 2
	}

	var connecting atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		GetConn: func(string) { connecting.Store(true) },
		GotConn: func(httptrace.GotConnInfo) { connecting.Store(false) },
	})
	defer expire(w.timeout).Stop()
	firstByte := expire(patience)
	response, err := w.transport.RoundTrip(x.request.WithContext(ctx))
	firstByte.Stop()
	if err != nil && connecting.Load() {
		return connectFailure(x.request.URL.Host, err)
	}
	if err != nil {
		return &failure{error: fmt.Errorf("no answer from %s: %w", x.request.URL.Host, err), kind: passing, uncertain: true}
	}
	defer func() { _ = response.Body.Close() }()
	w.clock.observe(response.Header)

	x.response = response
	if response.ContentLength <= maxResponseBytes {
		x.body, err = io.ReadAll(io.LimitReader(response.Body, maxResponseBytes+1))
	}
	if max(response.ContentLength, int64(len(x.body))) > maxResponseBytes {
		return &failure{error: errTooLarge, uncertain: true}
	}
	if err != nil {
		return &failure{error: fmt.Errorf("the answer from %s broke off: %w", x.request.URL.Host, err), kind: passing, uncertain: true}
	}
	return nil
}
