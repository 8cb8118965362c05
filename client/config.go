package client

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"
)

const (
	defaultEndpoint       = "https://intersight.com"
	defaultRequestTimeout = time.Minute
)

// Config says which Intersight to reach, and as whom: either an API key or an
// OAuth2 application.
type Config struct {
	// Endpoint is a host or a URL. Empty means https://intersight.com.
	Endpoint string

	// KeyID identifies an API key.
	KeyID string
	// SecretKey is the API key's private half: PEM text, or the path of a file.
	SecretKey string

	// ClientID identifies an OAuth2 application.
	ClientID string
	// ClientSecret is the application's secret.
	ClientSecret string

	// CAFile holds PEM certificates to trust as well as the system's.
	CAFile string
	// Insecure turns certificate verification off.
	Insecure bool

	// UserAgent is sent with every request.
	UserAgent string
	// RequestTimeout bounds one attempt, the answer's body included. A read must
	// start to arrive within half of it. Zero means one minute.
	RequestTimeout time.Duration
	// Transport, if set, wraps the connection to the server. It sees every
	// attempt, credentials included.
	Transport func(http.RoundTripper) http.RoundTripper
}

// parseEndpoint returns the URL that /api/v1 hangs from. It is always https, so
// credentials never travel in the clear. Errors do not echo the text, which
// could hold a password.
func parseEndpoint(text string) (string, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return defaultEndpoint, nil
	}
	if !strings.Contains(text, "://") {
		text = "https://" + text
	}
	u, err := url.Parse(text)
	switch {
	case err != nil || u.Hostname() == "":
		return "", errors.New("not a host name or URL; expected something like intersight.com or https://appliance.example.com")
	case u.Scheme != "https" && u.Scheme != "http":
		return "", errors.New("the scheme must be https")
	case u.User != nil || u.RawQuery != "" || u.Fragment != "":
		return "", errors.New("the URL must not have a user, a query or a fragment")
	}
	// The host is signed, so it is spelled as a proxy would pass it on.
	host := strings.TrimSuffix(strings.ToLower(u.Host), ":443")
	return "https://" + host + strings.TrimSuffix(strings.TrimRight(u.EscapedPath(), "/"), "/api/v1"), nil
}
