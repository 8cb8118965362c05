// Package simulator is a local Intersight. It serves every class of the API
// description over TLS on loopback, and is strict where the service is.
package simulator

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"
)

// Options configure a Server. The zero value is ready to use.
type Options struct {
	// Address is where to listen, on loopback. The default is a free port.
	Address string
	// Latency delays every response.
	Latency time.Duration
	// Step is how long validation or a workflow takes. The default is 30 ms.
	Step time.Duration
	// TokenLife is how long an OAuth2 token lasts. The default is 10 minutes.
	TokenLife time.Duration
	// ClockSkew puts the clock that judges signatures ahead of the real one.
	ClockSkew time.Duration
	// Lacks makes an older appliance, without these properties
	// ("bios.Policy.CpuPaLimit") or classes ("thermal.Policy").
	Lacks []string
	// RequireOrganization refuses a create that names no organization,
	// which otherwise lands in "default".
	RequireOrganization bool
	// NoInventory leaves out everything but the organization "default".
	NoInventory bool
	Switches    Switches
}

// A Server is a running simulator. Its methods are safe for concurrent use.
type Server struct {
	URL    string
	CAFile string // the certificate authority that vouches for URL

	KeyID, KeyFile         string // an EC API key
	ClientID, ClientSecret string // an OAuth2 application

	options     Options
	directory   string
	http        *http.Server
	account     *account
	credentials credentials
	faults      atomic.Pointer[faultPlan]

	logMu sync.Mutex
	log   []Request
}

// Start serves a new account until Close is called.
func Start(options Options) (*Server, error) {
	options.Step = cmp.Or(options.Step, 30*time.Millisecond)
	options.TokenLife = cmp.Or(options.TokenLife, 10*time.Minute)
	if err := checkLacks(options.Lacks); err != nil {
		return nil, err
	}
	address, err := net.ResolveTCPAddr("tcp", cmp.Or(options.Address, "127.0.0.1:0"))
	if err != nil {
		return nil, err
	}
	if !address.IP.IsLoopback() {
		return nil, fmt.Errorf("%q is not a loopback address", options.Address)
	}
	listener, err := net.ListenTCP("tcp", address)
	if err != nil {
		return nil, err
	}
	s := &Server{URL: "https://" + listener.Addr().String(), options: options}
	certificate, err := s.issueCredentials(address.IP)
	if err != nil {
		return nil, errors.Join(err, listener.Close(), os.RemoveAll(s.directory))
	}
	s.account = newAccount(s.URL, options)
	s.http = &http.Server{
		Handler:           http.HandlerFunc(s.serve),
		ReadHeaderTimeout: time.Minute,
		// A client that distrusts the certificate reports that itself.
		ErrorLog: log.New(handshakeFilter{os.Stderr}, "simulator: ", 0),
	}
	secured := tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{certificate}})
	go s.http.Serve(secured) //nolint:errcheck // It returns only when closed.
	return s, nil
}

// issueCredentials writes the files that a client needs, and returns the server's certificate.
func (s *Server) issueCredentials(ip net.IP) (certificate tls.Certificate, err error) {
	if s.directory, err = os.MkdirTemp("", "intersight-simulator-"); err != nil {
		return certificate, err
	}
	s.CAFile = filepath.Join(s.directory, "ca.pem")
	s.KeyFile = filepath.Join(s.directory, "key.pem")
	s.ClientID, s.ClientSecret = randomHex(32), randomHex(32)
	if s.KeyID, err = s.issueKey(s.KeyFile); err != nil {
		return certificate, err
	}
	return issueCertificate(ip, s.CAFile)
}

// Close drops every connection and removes CAFile and KeyFile.
func (s *Server) Close() {
	_ = s.http.Close()
	_ = os.RemoveAll(s.directory)
}

// Env returns the environment that points the provider at the server.
func (s *Server) Env() map[string]string {
	return map[string]string{
		"INTERSIGHT_ENDPOINT_URL": s.URL,
		"INTERSIGHT_API_KEY":      s.KeyID,
		"INTERSIGHT_SECRET_KEY":   s.KeyFile,
		"INTERSIGHT_CA_FILE":      s.CAFile,
	}
}
