package client

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/rsa"
	"crypto/x509"
	"errors"
	"strings"
)

// loadKey returns the first private key in PEM text or a PEM file.
func loadKey(setting string) (crypto.Signer, error) {
	blocks, err := loadPEM(setting)
	if err != nil {
		return nil, err
	}
	for _, block := range blocks {
		if key := parseKey(block.der); key != nil {
			return key, nil
		}
	}
	for _, block := range blocks {
		switch {
		case block.encrypted:
			return nil, errors.New("the key is encrypted; remove its passphrase with `openssl pkey -in encrypted.pem -out key.pem`")
		case strings.Contains(block.label, "OPENSSH"):
			return nil, errors.New("this is an OpenSSH key, not the secret key that Intersight gave with the API key")
		case strings.Contains(block.label, "PRIVATE"):
			return nil, errors.New("the key is damaged, or is neither RSA nor ECDSA")
		}
	}
	return nil, errors.New("this is a public key, a certificate or the like; the API key's private key is needed")
}

// parseKey tries every encoding, since Intersight itself labels PKCS#8 keys as SEC1.
func parseKey(der []byte) crypto.Signer {
	if key, err := x509.ParsePKCS1PrivateKey(der); err == nil {
		return key
	}
	if key, err := x509.ParseECPrivateKey(der); err == nil {
		return key
	}
	if key, err := x509.ParsePKCS8PrivateKey(der); err == nil {
		switch key := key.(type) {
		case *rsa.PrivateKey:
			return key
		case *ecdsa.PrivateKey:
			return key
		}
	}
	return nil
}
