package client

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"
	"golang.org/x/sync/singleflight"
)

// bearer authenticates as an OAuth2 application. It keeps the token itself,
// since an oauth2.TokenSource can be neither cancelled nor told of a 401.
type bearer struct {
	config  clientcredentials.Config
	wire    *wire
	token   atomic.Pointer[token]
	fetches singleflight.Group
}

type token struct {
	header string
	renew  time.Time // zero if the server gave no lifetime
}

func newBearer(clientID, clientSecret, endpoint string, wire *wire) *bearer {
	return &bearer{wire: wire, config: clientcredentials.Config{
		ClientID:     clientID,
		ClientSecret: clientSecret,
		TokenURL:     endpoint + "/iam/token",
		AuthStyle:    oauth2.AuthStyleInParams,
	}}
}

func (b *bearer) authorize(request *http.Request, _ []byte) *failure {
	ctx := request.Context()
	select {
	case <-ctx.Done():
		return &failure{error: ctx.Err()}
	case result := <-b.fetches.DoChan("", func() (any, error) { return b.current(ctx) }):
		if result.Err != nil {
			return tokenFailure(result.Err)
		}
		request.Header.Set("Authorization", result.Val.(*token).header)
		return nil
	}
}

func (b *bearer) rejected(request *http.Request, cause error) *failure {
	// Another request may have replaced the token already.
	if held := b.token.Load(); held != nil && held.header == request.Header.Get("Authorization") {
		b.token.CompareAndSwap(held, nil)
	}
	return &failure{kind: staleToken, error: fmt.Errorf("%w; check that the application of client_id is enabled and has a role", cause)}
}

// current returns a token with a fifth or more of its life to run.
func (b *bearer) current(ctx context.Context) (*token, error) {
	if held := b.token.Load(); held != nil && (held.renew.IsZero() || time.Now().Before(held.renew)) {
		return held, nil
	}
	granted, err := b.config.Token(context.WithValue(ctx, oauth2.HTTPClient, &http.Client{Transport: b}))
	if err != nil {
		return nil, err
	}
	fresh := &token{header: "Bearer " + granted.AccessToken}
	if !granted.Expiry.IsZero() {
		fresh.renew = granted.Expiry.Add(-time.Until(granted.Expiry) / 5)
	}
	b.token.Store(fresh)
	return fresh, nil
}

// RoundTrip gives a token request the limits, logging and errors of any other.
func (b *bearer) RoundTrip(request *http.Request) (*http.Response, error) {
	body, err := io.ReadAll(request.Body)
	if err != nil {
		return nil, err
	}
	answer, failed := b.wire.send(request, body)
	if failed != nil {
		return nil, failed
	}
	content, err := encode(answer)
	if err != nil {
		return nil, err
	}
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(content)}, nil
}

// tokenFailure is the failure of a request that was not sent for want of a
// token. The cause is kept as text, lest its 404 be taken for the object's.
func tokenFailure(err error) *failure {
	cause, ok := errors.AsType[*failure](err)
	if !ok {
		cause = &failure{error: err}
	}
	message := "fetching an OAuth2 token: " + cause.Error()
	if _, answered := errors.AsType[*Error](err); answered && cause.kind == final {
		message += "; check client_id, client_secret and endpoint"
	}
	return &failure{error: errors.New(message), kind: cause.kind, response: cause.response}
}
