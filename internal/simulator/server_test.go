package simulator

import (
	"os"
	"strings"
	"testing"
	"time"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

func TestStartRefusesBadOptions(t *testing.T) {
	for want, options := range map[string]Options{
		"not a loopback address":         {Address: ":0"},
		"neither a class nor a property": {Lacks: []string{"bios.Policy.Nothing"}},
	} {
		if _, err := Start(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEnvServesTheClientUntilClose(t *testing.T) {
	h := start(t, Options{})
	env := h.Env()
	api, err := client.New(client.Config{
		Endpoint: env["INTERSIGHT_ENDPOINT_URL"], CAFile: env["INTERSIGHT_CA_FILE"],
		KeyID: env["INTERSIGHT_API_KEY"], SecretKey: env["INTERSIGHT_SECRET_KEY"],
	})
	if err != nil {
		t.Fatal(err)
	}
	h.ResetRequests()
	if _, err := api.Create(t.Context(), "ntp.Policy", client.Document{"Name": "a"}); err != nil {
		t.Fatal(err)
	}
	equal(t, []Request{{Method: "POST", Path: "/api/v1/ntp/Policies", Body: Object{"Name": "a"}, Status: 200}}, onlyNames(h.Requests()))
	h.Close()
	if _, err := os.Stat(h.KeyFile); !os.IsNotExist(err) {
		t.Errorf("the key outlives the server: %v", err)
	}
}

func onlyNames(requests []Request) []Request {
	for i, r := range requests {
		requests[i].Body = Object{"Name": r.Body["Name"]}
	}
	return requests
}

func TestEveryClassServesItsOperations(t *testing.T) {
	for _, switches := range []Switches{{}, AllSwitches()} {
		h := switched(t, switches)
		for _, c := range tables.All() {
			path, _ := client.Collection(c.Name)
			if c.Can(tables.List) {
				h.Seed(c.Name, nil)
				equal(t, 1, len(asList(h.get(path, "$top", "1").ok().body["Results"])))
			}
			if !c.Can(tables.Create) || strings.HasPrefix(c.Name, "bulk.Mo") || c.Name == bulkRequest || c.Name == "resourcepool.Pool" {
				continue
			}
			path += "/" + moidOf(h.create(path, `{}`))
			equal(t, 1, h.Runs(c.Name))
			if c.Can(tables.Get) {
				h.get(path).ok().has(`{"ObjectType":%q}`, c.Name)
			}
			if c.Can(tables.Update) {
				h.send(h.request("PATCH", path, `{"Tags":[{"Key":"k"}]}`)).ok()
			}
			if c.Can(tables.Delete) {
				h.delete(path).ok()
			}
		}
		h.tick()
		h.tick()
	}
}

func TestUnofferedRequests(t *testing.T) {
	h := start(t, Options{Lacks: []string{"thermal.Policy"}})
	for _, r := range []reply{h.get("no/Such"), h.get("/"), h.get("thermal/Policies"), h.delete("ntp/Policies"), h.post("compute/Blades", `{}`), h.post("iam/Accounts/x", `{}`)} {
		r.refused(403, "iam_invalid_method_operation")
	}
	missing := h.get("ntp/Policies/x").refused(404, "barcelona_request_object_does_not_exist")
	missing.has(`{"code":"NotFound","messageParams":{"1":"x"},"traceId":%q}`, missing.header.Get("X-Starship-Traceid"))
	h.get("ntp/Policies/"+moidOf(h.named(organizationClass, "default"))).refused(404, "barcelona_request_object_does_not_exist")
	equal(t, 414, h.get("ntp/Policies", "$filter", strings.Repeat("x", maxURL)).status)
	switched(t, Switches{UnknownPathIs404: true}).get("no/Such").refused(404, "barcelona_invalid_http_request")
}

func TestSeedKeepsWhatItIsGiven(t *testing.T) {
	h := start(t, Options{NoInventory: true})
	h.Seed("ntp.Policy", Object{"Moid": "n", "Name": "old"})
	h.Seed(serverProfile, Object{"Moid": "p", "Future": 7, "PolicyBucket": []Object{Ref("ntp.Policy", "n")}})
	h.Seed("ntp.Policy", Object{"Moid": "n", "Name": "not a valid name"})
	h.get("server/Profiles/p").has(`{"Future":7,"Action":"No-op","ConfigContext":{"ConfigState":"Not-assigned"}}`)
	h.get("ntp/Policies/n").has(`{"Name":"not a valid name","Profiles":[{"Moid":"p"}]}`)
	equal(t, 1, len(h.All("ntp.Policy")))
	h.Remove("n")
	equal(t, nil, h.Get("n"))
	h.get("server/Profiles/p").has(`{"PolicyBucket":[]}`)
}

func TestSummariesFollowTheirHardware(t *testing.T) {
	h := start(t, Options{})
	blade := h.named("compute.Blade", "ucs-2-12")
	h.Edit(moidOf(blade), Object{"UserLabel": "last"})
	h.get("compute/PhysicalSummaries/" + moidOf(blade)).has(`{"UserLabel":"last","SourceObjectType":"compute.Blade","Serial":"FCH26010024"}`)
	h.Remove(moidOf(blade))
	h.get("compute/PhysicalSummaries", "$count", "true").has(`{"Count":27}`)
}

func TestWorkTakesAStep(t *testing.T) {
	h := start(t, Options{})
	install := h.create("os/Installs", `{}`)
	h.read(install).has(`{"OperState":"InProgress"}`)
	h.SetStep(time.Nanosecond)
	h.read(install).has(`{"OperState":"CompletedOk"}`)
}
