package client

import (
	"errors"
	"net/http"
	"strings"
)

// credentials prove who is asking.
type credentials interface {
	// authorize adds the proof to one attempt.
	authorize(request *http.Request, body []byte) *failure
	// rejected explains the server's 401 to that attempt.
	rejected(request *http.Request, cause error) *failure
}

func newCredentials(config Config, endpoint string, wire *wire) (credentials, error) {
	keyID, secretKey := strings.TrimSpace(config.KeyID), strings.TrimSpace(config.SecretKey)
	clientID, clientSecret := strings.TrimSpace(config.ClientID), strings.TrimSpace(config.ClientSecret)
	switch {
	case keyID != "" && clientID != "":
		return nil, errors.New("apikey and client_id are both set; use either an API key or an OAuth2 application")
	case keyID != "" && secretKey != "":
		return newSigner(keyID, secretKey, &wire.clock)
	case clientID != "" && clientSecret != "":
		return newBearer(clientID, clientSecret, endpoint, wire), nil
	case keyID != "":
		return nil, errors.New("secretkey (or INTERSIGHT_SECRET_KEY) is empty; apikey needs its private key, as PEM text or a path")
	case clientID != "":
		return nil, errors.New("client_secret (or INTERSIGHT_CLIENT_SECRET) is empty; client_id needs it")
	case secretKey != "":
		return nil, errors.New("apikey (or INTERSIGHT_API_KEY) is empty; secretkey needs the ID of its API key")
	case clientSecret != "":
		return nil, errors.New("client_id (or INTERSIGHT_CLIENT_ID) is empty; client_secret needs it")
	}
	return nil, errors.New("no credentials: set apikey and secretkey (INTERSIGHT_API_KEY, INTERSIGHT_SECRET_KEY), " +
		"or client_id and client_secret (INTERSIGHT_CLIENT_ID, INTERSIGHT_CLIENT_SECRET)")
}
