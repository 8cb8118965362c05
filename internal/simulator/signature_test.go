package simulator

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"
)

// A signing is one client's way to sign a request.
type signing struct {
	key                       crypto.Signer
	options                   crypto.SignerOpts
	algorithm, headers, comma string
	date                      string
	expires                   time.Time
	digested                  string
}

func (s signing) request(h *harness, keyID string) *http.Request {
	const target = "/api/v1/ntp/Policies?%24filter=Name+eq%20%27a%27"
	r := h.request("GET", target, "")
	digest := sha256.Sum256([]byte(s.digested))
	values := map[string]string{
		"(request-target)": "get " + target, "(created)": "1", "(expires)": fmt.Sprintf("%d.500", s.expires.Unix()),
		"host": r.Host, "date": s.date, "digest": "SHA-256=" + base64.StdEncoding.EncodeToString(digest[:]), "content-type": "application/json",
	}
	for _, name := range []string{"date", "digest", "content-type"} {
		r.Header.Set(name, values[name])
	}
	var lines []string
	for name := range strings.FieldsSeq(s.headers) {
		lines = append(lines, name+": "+values[name])
	}
	hash := sha256.Sum256([]byte(strings.Join(lines, "\n")))
	signature, err := s.key.Sign(rand.Reader, hash[:], s.options)
	if err != nil {
		h.t.Fatal(err)
	}
	times := ""
	if !s.expires.IsZero() {
		times = "created=1,expires=" + values["(expires)"] + ","
	}
	r.Header.Set("Authorization", fmt.Sprintf(`Signature keyId=%q,algorithm=%q,%sheaders=%q%ssignature=%q`,
		keyID, s.algorithm, times, s.headers, s.comma, base64.StdEncoding.EncodeToString(signature)))
	return r
}

func TestSignatures(t *testing.T) {
	ecKey, ecErr := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	rsaKey, rsaErr := rsa.GenerateKey(rand.Reader, 1024)
	if ecErr != nil || rsaErr != nil {
		t.Fatal(ecErr, rsaErr)
	}
	now := time.Now().UTC()
	const timed = "(request-target) (created) (expires) host date digest content-type"
	plain := signing{key: ecKey, options: crypto.SHA256, algorithm: "hs2019", headers: "(request-target) host date digest", comma: ",", date: now.Format(http.TimeFormat)}
	h := start(t, Options{})
	for name, test := range map[string]struct {
		vary   func(*signing)
		status int
	}{
		"EC":                  {func(*signing) {}, 200},
		"RSA":                 {func(s *signing) { s.key = rsaKey }, 200},
		"RSA by name":         {func(s *signing) { s.key, s.algorithm = rsaKey, "rsa-sha256" }, 200},
		"created and expires": {func(s *signing) { s.headers, s.expires = timed, now.Add(time.Minute) }, 200},
		"any order, a space":  {func(s *signing) { s.headers, s.comma = "digest date host (request-target)", ", " }, 200},
		"date in UTC":         {func(s *signing) { s.date = now.Format(time.RFC1123) }, 200},
		"EC called RSA":       {func(s *signing) { s.algorithm = "rsa-sha256" }, 401},
		"PSS":                 {func(s *signing) { s.key, s.options = rsaKey, &rsa.PSSOptions{Hash: crypto.SHA256} }, 401},
		"digest not signed":   {func(s *signing) { s.headers = "(request-target) host date" }, 401},
		"another body":        {func(s *signing) { s.digested = "{}" }, 401},
		"expired":             {func(s *signing) { s.headers, s.expires = timed, now.Add(-time.Minute) }, 401},
		"slow clock":          {func(s *signing) { s.date = now.Add(-time.Hour).Format(http.TimeFormat) }, 401},
	} {
		s := plain
		test.vary(&s)
		if got := h.send(s.request(h, h.AddKey(s.key.Public()))).status; got != test.status {
			t.Errorf("%s: status %d, want %d", name, got, test.status)
		}
	}

	h.send(plain.request(h, h.KeyID)).refused(401, "iam_api_key_is_invalid")
	revoked := h.AddKey(ecKey.Public())
	h.RevokeKey(revoked)
	h.send(plain.request(h, revoked)).refused(401, "iam_api_key_is_invalid")

	h = start(t, Options{ClockSkew: time.Hour})
	answer := h.send(plain.request(h, h.AddKey(ecKey.Public()))).refused(401, "iam_api_key_is_invalid")
	if date, err := http.ParseTime(answer.header.Get("Date")); err != nil || time.Until(date) < 59*time.Minute {
		t.Errorf("Date %v does not show the skew: %v", date, err)
	}
}

func TestTokens(t *testing.T) {
	h := start(t, Options{})
	h.login(h.ClientSecret).has(`{"expires_in":600,"token_type":"Bearer"}`)
	h.login("wrong").has(`{"error":"invalid_client"}`)
	anonymous := h.request("GET", "ntp/Policies", "")
	anonymous.Header.Del("Authorization")
	h.send(anonymous).refused(401, "iam_cookie_invalid")
	start(t, Options{TokenLife: time.Nanosecond}).get("ntp/Policies").refused(401, "simulator_token_is_invalid")
}
