package simulator

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/hex"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"
)

const tokenPath = "/iam/token"

type credentials struct {
	keys   sync.Map // key id to crypto.PublicKey
	tokens sync.Map // access token to the time.Time when it expires
}

// AddKey registers an RSA or EC API key, and returns its id.
func (s *Server) AddKey(key crypto.PublicKey) (keyID string) {
	keyID = accountMoid + "/" + randomHex(12) + "/" + randomHex(12)
	s.credentials.keys.Store(keyID, key)
	return keyID
}

// RevokeKey makes an API key invalid, as when it expires or is disabled.
func (s *Server) RevokeKey(keyID string) { s.credentials.keys.Delete(keyID) }

// issueKey saves a new key as the service does: PKCS#8 under the label of SEC1.
func (s *Server) issueKey(path string) (keyID string, err error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return "", err
	}
	der, err := x509.MarshalPKCS8PrivateKey(key)
	if err != nil {
		return "", err
	}
	return s.AddKey(key.Public()), writePEM(path, "EC PRIVATE KEY", der)
}

// issueToken takes the client's credentials from the form only: the service is not known to accept Basic.
func (s *Server) issueToken(body []byte) response {
	form, err := url.ParseQuery(string(body))
	switch {
	case err != nil || form.Get("grant_type") != "client_credentials":
		return response{http.StatusBadRequest, Object{"error": "unsupported_grant_type"}}
	case form.Get("client_id") != s.ClientID || form.Get("client_secret") != s.ClientSecret:
		return response{http.StatusUnauthorized, Object{"error": "invalid_client"}}
	}
	token, life := randomHex(32), s.options.TokenLife
	s.credentials.tokens.Store(token, time.Now().Add(life))
	// A life of zero seconds would read as one without end.
	return success(Object{"access_token": token, "token_type": "Bearer", "expires_in": number(max(1, int(life.Seconds())))})
}

func (s *Server) authenticate(r *http.Request, body []byte) error {
	scheme, value, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	switch scheme {
	case "Signature":
		if !s.signed(r, value, body) {
			return unauthenticated("iam_api_key_is_invalid", "The API key or the request's signature is not valid.")
		}
	case "Bearer":
		if expiry, ok := s.credentials.tokens.Load(value); !ok || time.Now().After(expiry.(time.Time)) {
			return unauthenticated("simulator_token_is_invalid", "The access token is not valid or has expired.")
		}
	default:
		return unauthenticated("iam_cookie_invalid", "The request has no credentials.")
	}
	return nil
}

func randomHex(size int) string {
	random := make([]byte, size)
	_, _ = rand.Read(random) // It never fails.
	return hex.EncodeToString(random)
}
