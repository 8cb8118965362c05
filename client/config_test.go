package client_test

import (
	"net/http"
	"strings"
	"testing"

	"terraform-provider-intersight/client"
)

func TestEndpoints(t *testing.T) {
	for endpoint, want := range map[string]string{
		"":                                  "https://intersight.com",
		"example.com":                       "https://example.com",
		"https://Example.com/":              "https://example.com",
		"HTTP://example.com":                "https://example.com",
		"example.com:8443/api/v1/":          "https://example.com:8443",
		"https://example.com:443/api/v1":    "https://example.com",
		"[2001:db8::1]:8443":                "https://[2001:db8::1]:8443",
		"https://example.com/behind/api/v1": "https://example.com/behind",
	} {
		config := keyConfig()
		config.Endpoint = " " + endpoint + " \r\n"
		var got string
		wantSuccess(t, get(t, inMemory(t, config, func(w http.ResponseWriter, r *http.Request) {
			got = r.URL.String()
			succeed(w, r)
		})))
		wantEqual(t, got, want+"/api/v1/ntp/Policies/m")
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	key := keyConfig().SecretKey
	for _, test := range []struct {
		config client.Config
		want   string
	}{
		{client.Config{}, "no credentials"},
		{client.Config{KeyID: keyID}, "secretkey (or INTERSIGHT_SECRET_KEY) is empty"},
		{client.Config{SecretKey: key}, "apikey (or INTERSIGHT_API_KEY) is empty"},
		{client.Config{ClientID: "app"}, "client_secret (or INTERSIGHT_CLIENT_SECRET) is empty"},
		{client.Config{ClientSecret: "hunter2"}, "client_id (or INTERSIGHT_CLIENT_ID) is empty"},
		{client.Config{KeyID: keyID, SecretKey: key, ClientID: "app", ClientSecret: "hunter2"}, "apikey and client_id are both set"},
		{client.Config{KeyID: key, SecretKey: keyID}, "apikey: not a key ID"},
		{client.Config{Endpoint: "ftp://example.com"}, "endpoint: the scheme"},
		{client.Config{Endpoint: "https://"}, "endpoint: not a host"},
		{client.Config{Endpoint: "example .com"}, "endpoint: not a host"},
		{client.Config{Endpoint: "me:hunter2@example.com"}, "endpoint: the URL must not have a user"},
		{client.Config{CAFile: "absent.pem"}, "ca_file: open absent.pem"},
		{client.Config{CAFile: writeFile(t, key)}, "ca_file: none of its PEM blocks"},
		{client.Config{RequestTimeout: -1}, "request_timeout"},
	} {
		_, err := client.New(test.config)
		wantError(t, err, test.want)
		if strings.Contains(err.Error(), "hunter2") || strings.Contains(err.Error(), key[32:48]) {
			t.Errorf("error %q shows a secret", err)
		}
	}
}
