package client_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"terraform-provider-intersight/client"
)

func grant(token string) http.HandlerFunc {
	return reply(200, fmt.Sprintf(`{"access_token":%q,"expires_in":600,"token_type":"Bearer"}`, token))
}

func accept(token string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer "+token {
			reply(401, `{"code":"AuthenticationFailure"}`)(w, r)
			return
		}
		succeed(w, r)
	}
}

func oauthClient(t *testing.T, tokens, api *script) *client.Client {
	t.Helper()
	return inMemory(t, oauthConfig(), func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/iam/token" {
			api.serve(w, r)
			return
		}
		if err := r.ParseForm(); err != nil {
			t.Error(err)
		}
		wantEqual(t, r.PostForm, url.Values{"grant_type": {"client_credentials"}, "client_id": {"app"}, "client_secret": {"app/secret+1"}})
		tokens.serve(w, r)
	})
}

func TestTokenIsSharedAndRenewedEarly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tokens, api := play(grant("first"), grant("second")), play(accept("first"))
		c := oauthClient(t, tokens, api)
		var group sync.WaitGroup
		for range 10 {
			group.Go(func() {
				if err := get(t, c); err != nil {
					t.Error(err)
				}
			})
		}
		group.Wait()
		tokens.wantRequests(t, 1)

		time.Sleep(9 * time.Minute)
		api.steps[0] = accept("second")
		wantSuccess(t, get(t, c))
		api.wantRequests(t, 11)
	})
}

func TestRejectedTokenIsReplaced(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wantSuccess(t, create(t, oauthClient(t, play(grant("first"), grant("second")), play(accept("second")))))

		api := play(accept("none"))
		wantError(t, create(t, oauthClient(t, play(grant("first")), api)), "HTTP 401", "client_id")
		api.wantRequests(t, 6)
	})
}

func TestTokenFetchIsRetriedEvenForCreate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		api := play(accept("first"))
		tokens := play(reply(503, ""), reply(429, ""), reply(200, "<html>"), stall, grant("first"))
		wantSuccess(t, create(t, oauthClient(t, tokens, api)))
		api.wantRequests(t, 1)
	})
}

func TestTokenRefusal(t *testing.T) {
	for want, refusal := range map[string]http.HandlerFunc{
		"invalid_client": reply(401, `{"error":"invalid_client","error_description":"app/secret+1 is wrong"}`),
		"NotFound":       reply(404, `{"code":"NotFound"}`),
	} {
		tokens := play(refusal)
		err := create(t, oauthClient(t, tokens, play(succeed)))
		wantError(t, err, "OAuth2 token", want, "check client_id, client_secret")
		if client.IsNotFound(err) || errors.Is(err, client.ErrOutcomeUnknown) || strings.Contains(err.Error(), "secret+1") {
			t.Errorf("error %q speaks of the object or shows the secret", err)
		}
		tokens.wantRequests(t, 1)
	}
}

func TestCancelledTokenFetchSparesOtherRequests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := oauthClient(t, play(stall, grant("first")), play(accept("first")))
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		cancelled := make(chan error)
		go func() {
			_, err := c.Create(ctx, ntp, nil)
			cancelled <- err
		}()
		synctest.Wait()
		wantSuccess(t, get(t, c))
		if err := <-cancelled; !errors.Is(err, context.DeadlineExceeded) || errors.Is(err, client.ErrOutcomeUnknown) {
			t.Errorf("got %v, want the context's error alone", err)
		}
	})
}
