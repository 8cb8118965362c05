package client

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"
)

const connectTimeout = 10 * time.Second

// newTransport speaks HTTP/1.1 only. Over HTTP/2, net/http silently sends even
// a POST again after some stream errors, and a stalled connection holds up
// every request, retries included.
func newTransport(config Config) (http.RoundTripper, error) {
	roots, err := loadRoots(strings.TrimSpace(config.CAFile))
	if err != nil {
		return nil, fmt.Errorf("ca_file: %w", err)
	}
	transport := &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         (&net.Dialer{Timeout: connectTimeout}).DialContext,
		TLSClientConfig:     &tls.Config{RootCAs: roots, InsecureSkipVerify: config.Insecure},
		TLSHandshakeTimeout: connectTimeout,
		MaxIdleConnsPerHost: 64,
		// Servers usually wait a minute. A create sent just as one hangs up has an unknown outcome.
		IdleConnTimeout: 30 * time.Second,
	}
	if config.Transport != nil {
		return config.Transport(transport), nil
	}
	return transport, nil
}

// loadRoots returns the system's roots and those in caFile. With no file it
// returns nil, which leaves crypto/tls to load the system's when it needs them.
func loadRoots(caFile string) (*x509.CertPool, error) {
	if caFile == "" {
		return nil, nil
	}
	blocks, err := loadPEM(caFile)
	if err != nil {
		return nil, err
	}
	roots, err := x509.SystemCertPool()
	if err != nil {
		return nil, err
	}
	// Bundles often hold a key, or an old certificate that Go cannot parse, beside the one that matters.
	usable := false
	for _, block := range blocks {
		if certificate, err := x509.ParseCertificate(block.der); err == nil {
			roots.AddCert(certificate)
			usable = true
		}
	}
	if !usable {
		return nil, errors.New("none of its PEM blocks is a valid certificate")
	}
	return roots, nil
}
