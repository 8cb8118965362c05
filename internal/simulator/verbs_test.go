package simulator

import (
	"testing"
	"time"
)

func (h *harness) postWith(header, value, path, body string) reply {
	h.t.Helper()
	r := h.request("POST", path, body)
	r.Header.Set(header, value)
	return h.send(r)
}

func TestUpsert(t *testing.T) {
	h := start(t, Options{})
	first := h.create("ntp/Policies", `{"Name":"a","Description":"kept"}`)
	h.post("ntp/Policies", `{"Name":"a","Enabled":false}`).has(`{"Moid":%q,"Description":"kept","Enabled":false}`, moidOf(first))
	h.create("ntp/Policies", `{"Name":"a","Organization":{"Selector":"$filter=Name eq 'production'"}}`)
	h.update(h.create("ntp/Policies", `{"Name":"b"}`), `{"Name":"a"}`).refused(409, "barcelona_request_uniqueness_constraint_validation_conflict")
	h.update(first, `{"Name":"c"}`).ok()
	h.create("ntp/Policies", `{"Name":"a"}`)
	h.get("ntp/Policies").lists("c", "a", "b", "a")

	h.create("os/Installs", `{"Name":"job"}`)
	h.create("os/Installs", `{"Name":"job"}`)
	equal(t, 2, h.Runs("os.Install"))
}

func TestDuplicateChildren(t *testing.T) {
	for _, test := range [][3]string{
		{"fabric/EthNetworkPolicies", "fabric/Vlans", `{"VlanId":7,"EthNetworkPolicy":%s}`},
		{"vnic/LanConnectivityPolicies", "vnic/EthIfs", `{"Name":"eth0","LanConnectivityPolicy":%s}`},
		{"fabric/PortPolicies", "fabric/PortModes", `{"SlotId":1,"PortIdStart":1,"PortPolicy":%s}`},
		{"fabric/SwitchClusterProfiles", "fabric/SwitchProfiles", `{"Name":"A","SwitchClusterProfile":%s}`},
	} {
		h := start(t, Options{})
		parent := h.create(test[0], `{}`)
		h.create(test[1], test[2], parent)
		h.post(test[1], test[2], parent).refused(400, "simulator_duplicate_child")
		h.create(test[1], test[2], h.create(test[0], `{}`))

		h = switched(t, Switches{UpsertChildren: true})
		parent = h.create(test[0], `{}`)
		equal(t, h.create(test[1], test[2], parent), h.create(test[1], test[2], parent))
	}
}

func TestOrganizations(t *testing.T) {
	const missing = "barcelona_request_missing_org_relation"
	start(t, Options{RequireOrganization: true}).post("ntp/Policies", `{}`).refused(400, missing)
	switched(t, Switches{IgnoreOrganizationSelector: true}).post("ntp/Policies", `{"Organization":{"Selector":"Name eq 'default'"}}`).refused(400, missing)

	h := start(t, Options{})
	image := h.post("softwarerepository/OperatingSystemFiles", `{}`).body
	h.read(image["Catalog"]).has(`{"Name":"user-catalog","Organization":%s}`, h.named(organizationClass, "default"))
	lab := h.create("organization/Organizations", `{"Name":"lab"}`)
	h.get("softwarerepository/Catalogs", "$filter", "Organization.Moid eq '"+moidOf(lab)+"'").lists("user-catalog")
}

func TestPreconditions(t *testing.T) {
	for switches, want := range map[Switches]int{{}: 412, {IgnorePreconditions: true}: 200} {
		h := switched(t, switches)
		created := h.post("ntp/Policies", `{"Name":"a"}`).body
		h.postWith("If-Match", asText(created["ModTime"]), h.at(created), `{}`).ok()
		equal(t, want, h.postWith("If-Match", "2020-01-01T00:00:00Z", h.at(created), `{}`).status)
		equal(t, want, h.postWith("If-None-Match", "*", "ntp/Policies", `{"Name":"a"}`).status)
	}
}

func TestJSONPatch(t *testing.T) {
	h := start(t, Options{})
	path := h.at(h.create("ntp/Policies", `{"Tags":[{"Key":"a"}]}`))
	patch := func(body string) reply { return h.postWith("Content-Type", "application/json-patch+json", path, body) }
	patch(`[{"op":"add","path":"/Tags/-","value":{"Key":"b"}}]`).has(`{"Tags":[{"Key":"a"},{"Key":"b"}]}`)
	patch(`[{"op":"copy","from":"/Name","path":"/Description"}]`).refused(400, "barcelona_request_malformed_json")
	patch(`[{"op":"replace","path":"/SharedScope","value":"x"}]`).refused(400, readOnly)
}

func TestAnswersToWritesDifferFromReads(t *testing.T) {
	h := start(t, Options{})
	created := h.post("firmware/Policies", `{"ExcludeComponentList":["local-disk"]}`).has(`{"ExcludeComponentList":[]}`).body
	exact, err := time.Parse(time.RFC3339, asText(created["ModTime"]))
	if err != nil {
		t.Fatal(err)
	}
	h.read(created).has(`{"ExcludeComponentList":["local-disk"],"ModTime":%q}`, exact.Truncate(time.Millisecond).Format(time.RFC3339Nano))

	h = switched(t, Switches{LaggingWrites: true})
	policy := h.create("ntp/Policies", `{"Name":"a"}`)
	h.update(policy, `{"Name":"b"}`).has(`{"Name":"a"}`)
	h.read(policy).has(`{"Name":"b"}`)
}

func TestCreateOnlyClassesStoreNothing(t *testing.T) {
	h := start(t, Options{})
	h.post("os/OsSupports", `{"OsVersion":"8"}`).has(`{"Moid":"","OsVersion":"8"}`)
	equal(t, 0, len(h.All("os.OsSupport")))
}
