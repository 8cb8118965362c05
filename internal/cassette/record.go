package cassette

import (
	"net/http"
	"os"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
	"gopkg.in/dnaeon/go-vcr.v4/pkg/recorder"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/internal/simulator"
)

const (
	simulatorLabel = "# Recorded from the simulator.\n"
	accountLabel   = "# Recorded from a live Intersight account.\n"
)

func record(t *testing.T, name string) *client.Client {
	t.Helper()
	config, label := source(t)
	config.Transport = func(wire http.RoundTripper) http.RoundTripper {
		tape, err := recorder.New(name,
			recorder.WithMode(recorder.ModeRecordOnly),
			recorder.WithRealTransport(wire),
			recorder.WithSkipRequestLatency(true),
			recorder.WithPassthrough(func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/iam/token") }),
			recorder.WithHook(scrub, recorder.BeforeSaveHook),
			recorder.WithMarshalFunc(func(cassette any) ([]byte, error) {
				text, err := yaml.Marshal(cassette)
				return append([]byte(label), text...), err
			}))
		check(t, err)
		t.Cleanup(func() {
			// A run that fails or is skipped leaves the old cassette in place.
			if !t.Failed() && !t.Skipped() {
				check(t, tape.Stop())
			}
		})
		return tape
	}
	c, err := client.New(config)
	check(t, err)
	return c
}

// source returns what to record from, and the label that says so.
func source(t *testing.T) (config client.Config, label string) {
	t.Helper()
	if account := configFrom(os.Getenv); account.KeyID != "" || account.ClientID != "" {
		return account, accountLabel
	}
	server, err := simulator.Start(simulator.Options{})
	check(t, err)
	t.Cleanup(server.Close)
	env := server.Env()
	return configFrom(func(name string) string { return env[name] }), simulatorLabel
}

func configFrom(env func(name string) string) client.Config {
	insecure, _ := strconv.ParseBool(env("INTERSIGHT_INSECURE"))
	return client.Config{
		Endpoint:     env("INTERSIGHT_ENDPOINT_URL"),
		KeyID:        env("INTERSIGHT_API_KEY"),
		SecretKey:    env("INTERSIGHT_SECRET_KEY"),
		ClientID:     env("INTERSIGHT_CLIENT_ID"),
		ClientSecret: env("INTERSIGHT_CLIENT_SECRET"),
		CAFile:       env("INTERSIGHT_CA_FILE"),
		Insecure:     insecure,
	}
}
