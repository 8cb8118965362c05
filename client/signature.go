package client

import (
	"crypto"
	"crypto/rand"
	"crypto/rsa"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"
)

// Intersight is said to tolerate about 15 minutes, but does not document it.
const suspectSkew = 5 * time.Minute

// signer authenticates with an API key, by HTTP signature.
type signer struct {
	keyID     string
	key       crypto.Signer
	algorithm string
	server    *clock
}

func newSigner(keyID, secretKey string, server *clock) (*signer, error) {
	if strings.ContainsFunc(keyID, func(r rune) bool { return r <= ' ' || r > '~' || r == '"' || r == '\\' }) {
		return nil, errors.New("apikey: not a key ID, which is three hexadecimal numbers joined by slashes, with no spaces or quotes")
	}
	key, err := loadKey(secretKey)
	if err != nil {
		return nil, fmt.Errorf("secretkey: %w", err)
	}
	algorithm := "hs2019"
	if _, ok := key.(*rsa.PrivateKey); ok {
		algorithm = "rsa-sha256"
	}
	return &signer{keyID: keyID, key: key, algorithm: algorithm, server: server}, nil
}

func (s *signer) authorize(request *http.Request, body []byte) *failure {
	sum := sha256.Sum256(body)
	digest := "SHA-256=" + base64.StdEncoding.EncodeToString(sum[:])
	date := time.Now().UTC().Format(http.TimeFormat)
	signed := sha256.Sum256(fmt.Appendf(nil, "(request-target): %s %s\nhost: %s\ndate: %s\ndigest: %s",
		strings.ToLower(request.Method), request.URL.RequestURI(), request.Host, date, digest))

	// This gives PKCS#1 v1.5 for RSA and ASN.1 for ECDSA, the only forms that Intersight takes.
	signature, err := s.key.Sign(rand.Reader, signed[:], crypto.SHA256)
	if err != nil {
		return &failure{error: fmt.Errorf("signing with secretkey: %w", err)}
	}
	request.Header.Set("Date", date)
	request.Header.Set("Digest", digest)
	request.Header.Set("Authorization", fmt.Sprintf(
		`Signature keyId="%s",algorithm="%s",headers="(request-target) host date digest",signature="%s"`,
		s.keyID, s.algorithm, base64.StdEncoding.EncodeToString(signature)))
	return nil
}

// rejected compares clocks, because a wrong key and a wrong clock get the same answer.
func (s *signer) rejected(_ *http.Request, cause error) *failure {
	skew := time.Since(s.server.now()).Round(time.Second)
	if skew.Abs() < suspectSkew {
		return &failure{error: fmt.Errorf("%w; check that apikey and secretkey are one key, "+
			"that it is enabled and has not expired, and that endpoint is the account's region or appliance", cause)}
	}
	direction := "ahead of"
	if skew < 0 {
		direction = "behind"
	}
	return &failure{error: fmt.Errorf("%w; this machine's clock is %s %s the server's, and signatures carry the time: correct the clock",
		cause, skew.Abs(), direction)}
}
