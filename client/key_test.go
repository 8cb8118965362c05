package client_test

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/rsa"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"terraform-provider-intersight/client"
)

var signatureHeader = regexp.MustCompile(
	`^Signature keyId="` + keyID + `",algorithm="(.*)",headers="\(request-target\) host date digest",signature="(.*)"$`)

// verify answers 401 unless a request is signed just now by one of the test keys.
func verify(w http.ResponseWriter, r *http.Request) {
	var body []byte
	if r.Body != nil {
		body = must(io.ReadAll(r.Body))
	}
	sum := sha256.Sum256(body)
	digest := "SHA-256=" + base64.StdEncoding.EncodeToString(sum[:])
	signed := sha256.Sum256([]byte(strings.Join([]string{
		"(request-target): " + strings.ToLower(r.Method) + " " + r.URL.RequestURI(),
		"host: " + r.Host, "date: " + r.Header.Get("Date"), "digest: " + digest,
	}, "\n")))
	match := signatureHeader.FindStringSubmatch(r.Header.Get("Authorization"))
	signature := must(base64.StdEncoding.DecodeString(match[2]))
	valid := match[1] == "hs2019" && ecdsa.VerifyASN1(&ecKey().PublicKey, signed[:], signature) ||
		match[1] == "rsa-sha256" && rsa.VerifyPKCS1v15(&rsaKey().PublicKey, crypto.SHA256, signed[:], signature) == nil
	if !valid || r.Header.Get("Digest") != digest || time.Since(must(http.ParseTime(r.Header.Get("Date")))) > 20*time.Second {
		w.WriteHeader(http.StatusUnauthorized)
	}
	_, _ = io.WriteString(w, "{}")
}

func wantSigns(t *testing.T, secretKey string) {
	t.Helper()
	wantSuccess(t, create(t, inMemory(t, client.Config{KeyID: " " + keyID + "\n", SecretKey: secretKey}, verify)))
}

func TestKeyEncodings(t *testing.T) {
	for name, der := range map[string][]byte{
		"PKCS1":     x509.MarshalPKCS1PrivateKey(rsaKey()),
		"PKCS8 RSA": must(x509.MarshalPKCS8PrivateKey(rsaKey())),
		"PKCS8 EC":  must(x509.MarshalPKCS8PrivateKey(ecKey())),
		"SEC1":      must(x509.MarshalECPrivateKey(ecKey())),
	} {
		for _, label := range []string{"RSA PRIVATE KEY", "EC PRIVATE KEY", "PRIVATE KEY"} {
			t.Run(name+" as "+label, func(t *testing.T) { wantSigns(t, armor(label, der)) })
		}
	}
}

func TestKeysAsPeopleSaveThem(t *testing.T) {
	key := keyConfig().SecretKey
	for name, text := range map[string]string{
		"CRLF":             strings.ReplaceAll(key, "\n", "\r\n"),
		"BOM":              "\ufeff" + key,
		"escaped":          strings.ReplaceAll(key, "\n", `\n`),
		"escaped twice":    strings.ReplaceAll(key, "\n", `\\r\\n`),
		"spaces":           strings.ReplaceAll(key, "\n", " "),
		"no line breaks":   strings.ReplaceAll(key, "\n", ""),
		"indented":         strings.ReplaceAll("\n"+key, "\n", " \n\t\u00a0"),
		"quoted":           fmt.Sprintf("%q", key),
		"parameters first": armor("EC PARAMETERS", []byte{6, 8, 42, 134, 72, 206, 61, 3, 1, 7}) + key,
		"with notes":       "Bag Attributes\n  friendlyName: key\n" + key + "# rotated in May\n",
	} {
		t.Run(name, func(t *testing.T) {
			wantSigns(t, text)
			wantSigns(t, writeFile(t, text)+"\n")
		})
	}
	t.Run("UTF-16", func(t *testing.T) {
		wantSigns(t, writeFile(t, must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(key))))
	})
	t.Run("under the home directory", func(t *testing.T) {
		home, name := filepath.Split(writeFile(t, key))
		t.Setenv("HOME", home)
		t.Setenv("USERPROFILE", home)
		wantSigns(t, "~/"+name)
	})
}

func TestKeysSurviveAnyWhitespace(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	noise := []string{" ", "\t", "\n", "\r\n", `\n`, "\u00a0"}
	lines := strings.Split(keyConfig().SecretKey, "\n")
	for range 100 {
		text := lines[0]
		for _, r := range strings.Join(lines[1:], "") {
			if random.IntN(10) == 0 {
				text += noise[random.IntN(len(noise))]
			}
			text += string(r)
		}
		wantSigns(t, text)
	}
}

func TestUnusableKeys(t *testing.T) {
	key := keyConfig().SecretKey
	lines := strings.Split(key, "\n")
	for name, test := range map[string]struct{ secretKey, want string }{
		"missing file":     {"keys/absent.pem", "keys/absent.pem"},
		"empty file":       {writeFile(t, "\n"), "empty"},
		"not PEM":          {writeFile(t, lines[1]), "no -----BEGIN line"},
		"no armor":         {lines[1] + lines[2], "no -----BEGIN line"},
		"cut short":        {key[:120], "no -----END line"},
		"damaged":          {strings.Replace(key, lines[2], "", 1), "damaged"},
		"PKCS8 encrypted":  {armor("ENCRYPTED PRIVATE KEY", []byte("x")), "encrypted"},
		"legacy encrypted": {strings.Replace(key, "\n", "\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,00\n\n", 1), "encrypted"},
		"public":           {armor("PUBLIC KEY", must(x509.MarshalPKIXPublicKey(ecKey().Public()))), "public key"},
		"OpenSSH":          {armor("OPENSSH PRIVATE KEY", []byte("x")), "OpenSSH"},
		"Ed25519":          {armor("PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(ed25519.NewKeyFromSeed(make([]byte, 32))))), "neither RSA nor ECDSA"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := client.New(client.Config{KeyID: keyID, SecretKey: test.secretKey})
			wantError(t, err, "secretkey: ", test.want)
			if strings.Contains(err.Error(), lines[1][:16]) {
				t.Errorf("error %q shows the key", err)
			}
		})
	}
}

func FuzzKeyErrorsEchoNothing(f *testing.F) {
	for _, seed := range []string{"", "MIGH", "!!\\", "-----END-----", "-----BEGIN X-----", "\xff\x00"} {
		f.Add(seed, seed)
	}
	f.Fuzz(func(t *testing.T, before, after string) {
		const material = "S2V5TWF0ZXJpYWw"
		_, err := client.New(client.Config{KeyID: keyID, SecretKey: "-----BEGIN PRIVATE KEY-----" + before + material + after + "-----END PRIVATE KEY-----"})
		wantError(t, err, "secretkey: ")
		if strings.Contains(err.Error(), material) {
			t.Errorf("error %q shows the key", err)
		}
	})
}

func TestSignatureCoversWhatIsSent(t *testing.T) {
	c := newClient(t, serve(t, verify))
	_, err := c.List(t.Context(), ntp, client.Query{Filter: client.Eq("Name", "O'Neil & é+;%")})
	wantSuccess(t, err)
	_, err = c.Update(t.Context(), ntp, "a/b c", client.Document{"Name": "é"})
	wantSuccess(t, err)
}

func TestEachAttemptIsSignedAfresh(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wantSuccess(t, create(t, inMemory(t, keyConfig(), play(reply(429, "", "Retry-After", "40"), verify).serve)))
	})
}

func TestUnauthorizedTellsClockFromKey(t *testing.T) {
	for skew, want := range map[time.Duration]string{
		time.Minute: "check that apikey and secretkey are one key",
		time.Hour:   "clock is 1h0m0s behind the server's",
		-time.Hour:  "clock is 1h0m0s ahead of the server's",
	} {
		synctest.Test(t, func(t *testing.T) {
			server := play(reply(401, `{"messageId":"iam_api_key_is_invalid"}`, "Date", time.Now().Add(skew).UTC().Format(http.TimeFormat)))
			wantError(t, get(t, inMemory(t, keyConfig(), server.serve)), "iam_api_key_is_invalid", want)
			server.wantRequests(t, 1)
		})
	}
}
