package client_test

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"terraform-provider-intersight/client"
)

func TestRequests(t *testing.T) {
	var got []string
	config := keyConfig()
	config.UserAgent = "agent/1"
	c := inMemory(t, config, func(w http.ResponseWriter, r *http.Request) {
		line := r.Method + " " + r.URL.RequestURI()
		if r.Body != nil {
			line += " " + r.Header.Get("Content-Type") + " " + string(must(io.ReadAll(r.Body)))
		}
		got = append(got, line)
		wantEqual(t, r.UserAgent(), "agent/1")
		reply(200, `{"Size":9007199254740993}`)(w, r)
	})
	ctx := t.Context()
	object := must(c.Get(ctx, ntp, "m", "Organization", "Profiles"))
	must(c.Create(ctx, ntp, nil))
	must(c.Update(ctx, ntp, "m", client.Document{"Enabled": false, "Organization": nil}))
	must(c.Command(ctx, ntp, "m", object))
	wantSuccess(t, c.Delete(ctx, ntp, "m"))

	wantEqual(t, object, client.Document{"Size": json.Number("9007199254740993")})
	wantEqual(t, got, []string{
		"GET /api/v1/ntp/Policies/m?%24expand=Organization%2CProfiles",
		"POST /api/v1/ntp/Policies application/json {}",
		`PATCH /api/v1/ntp/Policies/m application/json {"Enabled":false,"Organization":null}`,
		`PATCH /api/v1/ntp/Policies/m application/json {"Size":9007199254740993}`,
		"DELETE /api/v1/ntp/Policies/m",
	})
}

func TestMoidsStayText(t *testing.T) {
	var got string
	c := inMemory(t, keyConfig(), func(w http.ResponseWriter, r *http.Request) {
		got = r.URL.RequestURI()
		succeed(w, r)
	})
	for moid, want := range map[string]string{
		"a/b": "a%2Fb", "a?b#c": "a%3Fb%23c", "%2e%2e": "%252e%252e", "a b": "a%20b", "é": "%C3%A9", "...": "...",
	} {
		wantSuccess(t, c.Delete(t.Context(), ntp, moid))
		wantEqual(t, got, "/api/v1/ntp/Policies/"+want)
	}

	got = ""
	for _, moid := range []string{"", ".", "..", "/", "../../iam/Users/m"} {
		_, err := c.Get(t.Context(), ntp, moid)
		wantError(t, err, "is not a Moid")
		_, err = c.Update(t.Context(), ntp, moid, nil)
		wantError(t, err, "is not a Moid")
		wantError(t, c.Delete(t.Context(), ntp, moid), "is not a Moid")
	}
	wantEqual(t, got, "")
}

func TestRefusedBeforeSending(t *testing.T) {
	server := play(succeed)
	c := inMemory(t, keyConfig(), server.serve)
	_, err := c.List(t.Context(), ntp, client.Query{Filter: client.Eq("Name", strings.Repeat("x", 8200))})
	wantError(t, err, "URL", "limit of 8192")
	_, err = c.Get(t.Context(), "no.Such", "m")
	wantError(t, err, "no.Such")
	server.wantRequests(t, 0)
}

func TestCollections(t *testing.T) {
	path, _ := client.Collection(ntp)
	class, _ := client.ClassAt(path)
	wantEqual(t, []string{path, class}, []string{"ntp/Policies", ntp})
	if _, ok := client.ClassAt("no/Suches"); ok {
		t.Error("found a class at an unknown path")
	}
}

func TestWritesCountsStartAndEnd(t *testing.T) {
	var (
		c   *client.Client
		got []uint64
	)
	c = inMemory(t, keyConfig(), func(w http.ResponseWriter, r *http.Request) {
		got = append(got, c.Writes())
		reply(400, "{}")(w, r)
	})
	wantError(t, get(t, c))
	wantError(t, create(t, c))
	wantError(t, c.Delete(t.Context(), ntp, "m"))
	wantEqual(t, append(got, c.Writes()), []uint64{0, 1, 3, 4})
}

func TestNowFollowsTheServer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		date := time.Date(2026, 5, 1, 12, 0, 0, 0, time.UTC)
		c := inMemory(t, keyConfig(), reply(200, "{}", "Date", date.Format(http.TimeFormat)))
		wantEqual(t, c.Now(), time.Now())
		wantSuccess(t, get(t, c))
		time.Sleep(time.Minute)
		wantEqual(t, c.Now(), date.Add(time.Minute))
	})
}
