package client_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"net/http/httptrace"
	"testing"
	"testing/synctest"
	"time"

	"terraform-provider-intersight/client"
)

func TestWhatIsSentAgain(t *testing.T) {
	type outcome struct {
		Requests        int
		Failed, Unknown bool
	}
	var (
		retried = outcome{Requests: 2}
		refused = outcome{Requests: 1, Failed: true}
		unknown = outcome{Requests: 1, Failed: true, Unknown: true}
	)
	for name, test := range map[string]struct {
		fault            http.HandlerFunc
		repeatable, once outcome
	}{
		"429":            {reply(429, ""), retried, retried},
		"500":            {reply(500, `{"code":"InternalServerError"}`), retried, unknown},
		"503":            {reply(503, `{"code":"ServiceUnavailable"}`, "Retry-After", "1"), retried, unknown},
		"HTML 502":       {reply(502, "<html>"), retried, unknown},
		"HTML 200":       {reply(200, "<html>"), retried, unknown},
		"half of JSON":   {reply(200, `{"Moid":`), retried, unknown},
		"not an object":  {reply(200, `[]`), retried, unknown},
		"stall":          {stall, retried, unknown},
		"500 as refusal": {reply(500, `{"code":"InvalidRequest"}`), refused, refused},
		"400":            {reply(400, `{"code":"InvalidRequest"}`), refused, refused},
		"HTML 403":       {reply(403, "<html>"), refused, refused},
		"too deep":       {reply(200, nested(300)), refused, unknown},
		"too large":      {reply(200, "{}", "Content-Length", "300000000"), refused, unknown},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				try := func(send func(c *client.Client) error) outcome {
					server := play(test.fault, succeed)
					err := send(inMemory(t, keyConfig(), server.serve))
					return outcome{int(server.requests.Load()), err != nil, errors.Is(err, client.ErrOutcomeUnknown)}
				}
				ctx := t.Context()
				wantEqual(t, map[string]outcome{
					"Get":     try(func(c *client.Client) error { return get(t, c) }),
					"Update":  try(func(c *client.Client) error { _, err := c.Update(ctx, ntp, "m", nil); return err }),
					"Delete":  try(func(c *client.Client) error { return c.Delete(ctx, ntp, "m") }),
					"Create":  try(func(c *client.Client) error { return create(t, c) }),
					"Command": try(func(c *client.Client) error { _, err := c.Command(ctx, ntp, "m", nil); return err }),
				}, map[string]outcome{
					"Get": test.repeatable, "Update": test.repeatable, "Delete": test.repeatable, "Create": test.once, "Command": test.once,
				})
			})
		})
	}
}

func TestEmptyAnswerSuitsOnlyAWrite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := inMemory(t, keyConfig(), reply(202, ""))
		wantEqual(t, must(c.Create(t.Context(), ntp, nil)), client.Document{})
		wantError(t, get(t, c), "an empty body")
	})
}

func TestUnknownOutcomeKeepsItsCause(t *testing.T) {
	err := create(t, inMemory(t, keyConfig(), reply(500, `{"Responses":[]}`)))
	cause, ok := errors.AsType[*client.Error](err)
	if !ok || !errors.Is(err, client.ErrOutcomeUnknown) {
		t.Fatalf("got %v, want an unknown outcome and the server's error", err)
	}
	wantEqual(t, cause, &client.Error{Status: 500, Body: client.Document{"Responses": []any{}}})
}

func wantDuration(t *testing.T, start time.Time, least, most time.Duration) {
	t.Helper()
	if took := time.Since(start); took < least || took > most {
		t.Errorf("took %s, want %s to %s", took, least, most)
	}
}

func TestGivingUp(t *testing.T) {
	for want, test := range map[string]struct {
		fault       http.HandlerFunc
		least, most time.Duration
	}{
		"after 10 attempts":   {reply(500, "{}"), 10 * time.Second, 20 * time.Second},
		"HTTP 429":            {reply(429, "", "Retry-After", "0"), 5 * time.Minute, 6 * time.Minute},
		"timed out after 30s": {stall, 2 * time.Minute, 3 * time.Minute},
	} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			wantError(t, get(t, inMemory(t, keyConfig(), test.fault)), want)
			wantDuration(t, start, test.least, test.most)
		})
	}
}

func TestFailedDialIsRetriedEvenForCreate(t *testing.T) {
	for _, dial := range []time.Duration{0, 10 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			config := keyConfig()
			config.Transport = func(http.RoundTripper) http.RoundTripper {
				return roundTripper(func(r *http.Request) (*http.Response, error) {
					httptrace.ContextClientTrace(r.Context()).GetConn(r.Host)
					time.Sleep(dial)
					return nil, errors.New("no route")
				})
			}
			start := time.Now()
			err := create(t, newClient(t, config))
			wantError(t, err, "attempts", "connecting to intersight.com: no route")
			wantEqual(t, errors.Is(err, client.ErrOutcomeUnknown), false)
			wantDuration(t, start, 10*time.Second, 21*time.Second)
		})
	}
}

func TestRetryAfter(t *testing.T) {
	for header, want := range map[string]time.Duration{
		"7":                             7 * time.Second,
		"Sat, 01 Jan 2000 00:00:09 GMT": 9 * time.Second, // synctest starts at midnight
		"86400":                         time.Minute,
		"soon":                          100 * time.Millisecond,
	} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			wantSuccess(t, get(t, inMemory(t, keyConfig(), play(reply(429, "", "Retry-After", header), succeed).serve)))
			wantDuration(t, start, want, want+50*time.Millisecond)
		})
	}
}

func TestOneFailureInFiveIsRiddenOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(1, 1))
		faults := []http.HandlerFunc{reply(429, ""), reply(500, "{}"), reply(200, "<html>"), stall}
		c := inMemory(t, keyConfig(), func(w http.ResponseWriter, r *http.Request) {
			if random.IntN(5) == 0 {
				faults[random.IntN(len(faults))](w, r)
				return
			}
			succeed(w, r)
		})
		for range 1000 {
			wantSuccess(t, get(t, c))
		}
	})
}

func TestCancellation(t *testing.T) {
	for name, test := range map[string]struct {
		server  http.HandlerFunc
		after   time.Duration
		unknown bool
	}{
		"before sending": {succeed, 0, false},
		"in flight":      {stall, time.Second, true},
		"while waiting":  {reply(429, "", "Retry-After", "30"), time.Second, false},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, cancel := context.WithTimeout(t.Context(), test.after)
				defer cancel()
				start := time.Now()
				_, err := inMemory(t, keyConfig(), test.server).Create(ctx, ntp, nil)
				wantEqual(t, errors.Is(err, context.DeadlineExceeded), true)
				wantEqual(t, errors.Is(err, client.ErrOutcomeUnknown), test.unknown)
				wantDuration(t, start, test.after, test.after)
			})
		})
	}
}
