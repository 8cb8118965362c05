package client_test

import (
	"crypto/x509"
	"errors"
	"fmt"
	"testing"
	"time"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/internal/simulator"
)

func simulate(t *testing.T, options simulator.Options) (*simulator.Server, client.Config) {
	t.Helper()
	options.NoInventory = true
	server, err := simulator.Start(options)
	wantSuccess(t, err)
	t.Cleanup(server.Close)
	return server, client.Config{Endpoint: server.URL, CAFile: server.CAFile, KeyID: server.KeyID, SecretKey: server.KeyFile}
}

func TestSimulatorTakesRSASignatures(t *testing.T) {
	server, config := simulate(t, simulator.Options{})
	config.KeyID, config.SecretKey = server.AddKey(rsaKey().Public()), armor("RSA PRIVATE KEY", x509.MarshalPKCS1PrivateKey(rsaKey()))
	c := newClient(t, config)
	wantSuccess(t, create(t, c))

	server.RevokeKey(config.KeyID)
	wantError(t, create(t, c), "HTTP 401", "check that apikey and secretkey")
}

func TestSimulatorWithAnotherClock(t *testing.T) {
	_, config := simulate(t, simulator.Options{ClockSkew: time.Hour})
	wantError(t, create(t, newClient(t, config)), "HTTP 401", "behind the server's")
}

func TestSimulatorWithoutAClass(t *testing.T) {
	for _, is404 := range []bool{false, true} {
		_, config := simulate(t, simulator.Options{Lacks: []string{ntp}, Switches: simulator.Switches{UnknownPathIs404: is404}})
		err := get(t, newClient(t, config))
		wantError(t, err, "does not offer the endpoint")
		wantEqual(t, client.IsNotFound(err), false)
	}
}

func TestSimulatorFaults(t *testing.T) {
	for _, fault := range simulator.Faults {
		t.Run(fault.String(), func(t *testing.T) {
			t.Parallel()
			server, config := simulate(t, simulator.Options{})
			c := newClient(t, client.Config{
				Endpoint: config.Endpoint, CAFile: config.CAFile,
				ClientID: server.ClientID, ClientSecret: server.ClientSecret, RequestTimeout: time.Second,
			})
			strikeNext := func() {
				server.SetFaults(func(n int, _ simulator.Request) simulator.Fault {
					if n == 0 {
						return fault
					}
					return simulator.NoFault
				})
			}

			strikeNext() // the token request
			_, err := c.List(t.Context(), ntp, client.Query{})
			wantSuccess(t, err)

			strikeNext()
			err = create(t, c)
			if runs := server.Runs(ntp); runs > 1 || !errors.Is(err, client.ErrOutcomeUnknown) && (err != nil || runs == 0) {
				t.Errorf("the create ran %d times and returned %v", runs, err)
			}
		})
	}
}

func TestSimulatorLists(t *testing.T) {
	server, config := simulate(t, simulator.Options{Switches: simulator.AllSwitches()})
	c := newClient(t, config)
	const awkward = "O'Neil & Søn; 100% +1 #2"
	want := map[any]int{}
	for i := range 1200 {
		want[server.Seed(ntp, simulator.Object{"Name": fmt.Sprint("n", i), "Description": awkward})] = 1
	}
	for _, orderBy := range []string{"", "Description desc"} {
		objects, err := c.List(t.Context(), ntp, client.Query{Filter: client.Eq("Description", awkward), OrderBy: orderBy, Select: "Name"})
		wantSuccess(t, err)
		got := map[any]int{}
		for _, object := range objects {
			got[object["Moid"]]++
		}
		wantEqual(t, got, want)
	}
	none, err := c.List(t.Context(), ntp, client.Query{Filter: client.In("Name", nil)})
	wantSuccess(t, err)
	wantEqual(t, len(none), 0)
}
