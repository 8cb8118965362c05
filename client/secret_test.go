package client_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-log/tflogtest"

	"terraform-provider-intersight/client"
)

const password = `hunter2 "<&'>`

func wantHidden(t *testing.T, text string, secrets ...string) {
	t.Helper()
	for _, secret := range secrets {
		if strings.Contains(text, secret) {
			t.Errorf("%q shows in %s", secret, text)
		}
	}
}

func TestMaskJSON(t *testing.T) {
	got := client.MaskJSON(client.Document{
		"Name":  "n",
		"Users": []any{client.Document{"PASSWORD": "a", "IsPasswordSet": true}, client.Document{"Password": json.Number("1234")}},
		"Body":  `{"Inner": "{\"password\":\"b\"}"}`,
		"Plain": `{ "kept": "as written" }`,
		"Tags":  []any{client.Document{"Key": "env", "Value": ""}},
	})
	wantEqual[any](t, got, client.Document{
		"Name":  "n",
		"Users": []any{client.Document{"PASSWORD": "***", "IsPasswordSet": true}, client.Document{"Password": "***"}},
		"Body":  `{"Inner":"{\"password\":\"***\"}"}`,
		"Plain": `{ "kept": "as written" }`,
		"Tags":  []any{client.Document{"Key": "env", "Value": ""}},
	})
}

func TestMaskFilter(t *testing.T) {
	for filter, want := range map[string]string{
		"Name eq 'Password' and User.Password eq 'a'' or b'": "Name eq 'Password' and User.Password eq '***'",
		"Tags/any(t:t/Key eq 'env')":                         "Tags/any(t:t/Key eq 'env')",
		"password in ('a','b') or Name eq 'n'":               "password in ('***','***') or Name eq 'n'",
		"contains(tolower(Password),'unclosed":               "contains(tolower(Password),'***'",
	} {
		wantEqual(t, client.MaskFilter(filter), want)
	}
}

func TestErrorsEchoNoSecret(t *testing.T) {
	echo := string(must(json.Marshal(client.Document{
		"message":       fmt.Sprintf("bad value %s, %q or %s", password, password, url.QueryEscape(password)),
		"messageParams": client.Document{"1": password},
		"cause":         client.Document{"message": string(must(json.Marshal(password)))},
	})))
	envelope := string(must(json.Marshal(client.Document{"Results": []any{client.Document{"Status": 400, "Body": echo}}})))
	for name, server := range map[string]http.HandlerFunc{
		"error":           reply(400, echo),
		"text":            reply(400, "bad value "+password),
		"failed envelope": reply(400, envelope),
		"good envelope":   reply(200, envelope),
	} {
		t.Run(name, func(t *testing.T) {
			answer, err := inMemory(t, keyConfig(), server).Create(t.Context(), ntp, client.Document{
				"Inputs": string(must(json.Marshal(client.Document{"Password": password}))),
			})
			if refusal, ok := errors.AsType[*client.Error](err); ok {
				answer = refusal.Body
			}
			text := fmt.Sprint(err, answer)
			wantHidden(t, text, "hunter2")
			wantEqual(t, strings.Contains(text, "bad value ***"), true)
		})
	}
	t.Run("filter", func(t *testing.T) {
		_, err := inMemory(t, keyConfig(), reply(400, echo)).List(t.Context(), ntp, client.Query{Filter: client.Eq("Password", password)})
		wantError(t, err, "bad value ***")
		wantHidden(t, err.Error(), "hunter2")
	})
}

func TestLog(t *testing.T) {
	for name, config := range map[string]client.Config{"API key": keyConfig(), "OAuth2": oauthConfig()} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("TF_LOG", "DEBUG")
			var output bytes.Buffer
			ctx := tflogtest.RootLogger(t.Context(), &output)
			secrets := []string{"hunter2", "secret+1", "secret%2B1", "crumb", "granted", "returned"}
			c := inMemory(t, config, func(w http.ResponseWriter, r *http.Request) {
				if r.URL.Path == "/iam/token" {
					grant("granted")(w, r)
					return
				}
				authorization := r.Header.Get("Authorization")
				secrets = append(secrets, authorization[max(0, len(authorization)-20):len(authorization)-1])
				reply(200, `{"Moid":"shown","Password":"returned"}`, "Set-Cookie", "crumb")(w, r)
			})
			must(c.Create(ctx, ntp, client.Document{"Name": "visible", "Password": password}))
			must(c.List(ctx, ntp, client.Query{Filter: client.Eq("Password", password)}))

			log := output.String()
			wantHidden(t, log, secrets...)
			for _, want := range []string{"POST", "/api/v1/ntp/Policies", "visible", "shown", `"status":200`, "$filter=Password eq '***'"} {
				if !strings.Contains(log, want) {
					t.Errorf("%q is missing from %s", want, log)
				}
			}
		})
	}
}

func TestNothingIsLoggedUnasked(t *testing.T) {
	for _, name := range []string{"TF_LOG", "TF_LOG_PROVIDER", "TF_ACC_LOG"} {
		t.Setenv(name, "")
	}
	var output bytes.Buffer
	must(inMemory(t, keyConfig(), succeed).Get(tflogtest.RootLogger(t.Context(), &output), ntp, "m"))
	wantEqual(t, output.String(), "")
}
