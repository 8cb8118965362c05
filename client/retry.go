package client

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

// delivery says whether a request may be repeated when its outcome is unknown.
type delivery int

const (
	repeatable delivery = iota
	atMostOnce
)

const (
	firstWait     = 100 * time.Millisecond
	maxRetryAfter = time.Minute
)

// limits says how long each kind of failure is put up with. Ten attempts take
// under 20 seconds of waiting, and outlast one failure in five all but once in
// ten million calls.
var limits = [failureKinds]struct {
	attempts       int
	total, maxWait time.Duration
}{
	final:       {attempts: 1},
	passing:     {attempts: 10, total: 2 * time.Minute, maxWait: 2 * time.Second},
	unreachable: {attempts: 10, total: 15 * time.Second, maxWait: 2 * time.Second},
	throttled:   {attempts: math.MaxInt, total: 5 * time.Minute, maxWait: 10 * time.Second},
	// Requests share a token, so its replacement can be void as well by the time it is used.
	staleToken: {attempts: 6, total: 2 * time.Minute, maxWait: firstWait},
}

// A call carries one request of a generated operation through all its attempts.
type call struct {
	client   *Client
	delivery delivery
	body     []byte

	answer   Document // parsed here, since a garbled answer is retried
	failed   *failure // of the latest attempt
	attempts int
	tallied  time.Time
	spent    [failureKinds]struct {
		attempts int
		total    time.Duration
	}
}

// Do sends the request until it succeeds or is given up.
func (c *call) Do(request *http.Request) (*http.Response, error) {
	if request.Body != nil {
		var err error
		if c.body, err = io.ReadAll(request.Body); err != nil {
			return nil, err
		}
	}
	c.tallied = time.Now()
	retrier := &retryablehttp.Client{
		HTTPClient: &http.Client{Transport: c},
		RetryMax:   math.MaxInt,
		CheckRetry: c.shouldRetry,
		Backoff:    c.backoff,
	}
	// The retrier's own error is dropped: it quotes the URL, filter and all.
	if response, err := retrier.Do(&retryablehttp.Request{Request: request}); err == nil {
		return response, nil
	}
	return nil, c.giveUp(request.Context())
}

// RoundTrip makes one attempt, authorized afresh.
func (c *call) RoundTrip(request *http.Request) (*http.Response, error) {
	c.attempts++
	if c.answer, c.failed = c.attempt(request.Clone(request.Context())); c.failed != nil {
		return nil, c.failed
	}
	return &http.Response{StatusCode: http.StatusOK, Body: http.NoBody}, nil
}

func (c *call) attempt(request *http.Request) (Document, *failure) {
	if failed := c.client.credentials.authorize(request, c.body); failed != nil {
		return nil, failed
	}
	answer, failed := c.client.wire.send(request, c.body)
	if failed != nil && failed.response != nil && failed.response.StatusCode == http.StatusUnauthorized {
		return nil, c.client.credentials.rejected(request, failed.error)
	}
	return answer, failed
}

func (c *call) shouldRetry(ctx context.Context, _ *http.Response, _ error) (bool, error) {
	if c.failed == nil || ctx.Err() != nil || c.outcomeUnknown() {
		return false, nil
	}
	spent, limit := &c.spent[c.failed.kind], limits[c.failed.kind]
	spent.attempts++
	spent.total += time.Since(c.tallied)
	c.tallied = time.Now()
	return spent.attempts < limit.attempts && spent.total < limit.total, nil
}

// backoff only ever lengthens a wait by its jitter, so Retry-After is kept to.
func (c *call) backoff(_, _ time.Duration, _ int, _ *http.Response) time.Duration {
	maxWait, retries := limits[c.failed.kind].maxWait, c.spent[c.failed.kind].attempts-1
	wait := retryablehttp.DefaultBackoff(firstWait, maxWait, retries, nil)
	asked := retryablehttp.DefaultBackoff(0, 0, 0, c.failed.response)
	return max(wait, min(asked, maxRetryAfter)) + rand.N(wait/2+1)
}

func (c *call) outcomeUnknown() bool {
	return c.delivery == atMostOnce && c.failed.uncertain
}

func (c *call) giveUp(ctx context.Context) error {
	err := c.failed.error
	switch {
	case ctx.Err() != nil && !errors.Is(err, ctx.Err()):
		err = fmt.Errorf("%w; the last attempt: %w", ctx.Err(), err)
	case c.attempts > 1 && c.failed.kind != final && !c.outcomeUnknown():
		err = fmt.Errorf("after %d attempts: %w", c.attempts, err)
	}
	if c.outcomeUnknown() {
		return fmt.Errorf("%w: %w", ErrOutcomeUnknown, err)
	}
	return err
}
