package simulator

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/rsa"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

const clockTolerance = 15 * time.Minute

var signatureParameter = regexp.MustCompile(`(\w+)=(?:"([^"]*)"|([^,\s]*))`)

// signed reports whether the request has a valid HTTP signature. Like the
// service, it does not say what is wrong with one.
func (s *Server) signed(r *http.Request, authorization string, body []byte) bool {
	parameters := map[string]string{}
	for _, match := range signatureParameter.FindAllStringSubmatch(authorization, -1) {
		parameters[match[1]] = match[2] + match[3]
	}
	headers := strings.Fields(strings.ToLower(parameters["headers"]))
	for _, required := range []string{"(request-target)", "host", "date", "digest"} {
		if !slices.Contains(headers, required) {
			return false
		}
	}
	digest := sha256.Sum256(body)
	if r.Header.Get("Digest") != "SHA-256="+base64.StdEncoding.EncodeToString(digest[:]) || !s.timely(r, parameters["expires"]) {
		return false
	}
	signature, err := base64.StdEncoding.DecodeString(parameters["signature"])
	if err != nil {
		return false
	}
	hash := sha256.Sum256([]byte(signedText(r, headers, parameters)))
	algorithm := parameters["algorithm"]
	stored, _ := s.credentials.keys.Load(parameters["keyId"])
	switch key := stored.(type) {
	case *rsa.PublicKey:
		return (algorithm == "hs2019" || algorithm == "rsa-sha256") && rsa.VerifyPKCS1v15(key, crypto.SHA256, hash[:], signature) == nil
	case *ecdsa.PublicKey:
		return algorithm == "hs2019" && ecdsa.VerifyASN1(key, hash[:], signature)
	}
	return false
}

func signedText(r *http.Request, headers []string, parameters map[string]string) string {
	lines := make([]string, len(headers))
	for i, name := range headers {
		value := strings.Join(r.Header.Values(name), ", ")
		switch name {
		case "(request-target)":
			value = strings.ToLower(r.Method) + " " + r.RequestURI
		case "(created)", "(expires)":
			value = parameters[strings.Trim(name, "()")]
		case "host":
			value = r.Host
		}
		lines[i] = name + ": " + value
	}
	return strings.Join(lines, "\n")
}

func (s *Server) timely(r *http.Request, expires string) bool {
	now := s.clock()
	// RFC 1123 takes "UTC" as well as "GMT".
	date, err := time.Parse(time.RFC1123, r.Header.Get("Date"))
	if err != nil || now.Sub(date).Abs() > clockTolerance {
		return false
	}
	seconds, err := strconv.ParseFloat(expires, 64)
	return expires == "" || err == nil && seconds >= float64(now.Unix())
}

func (s *Server) clock() time.Time { return time.Now().Add(s.options.ClockSkew) }
