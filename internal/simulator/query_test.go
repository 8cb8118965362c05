package simulator

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

var filters = map[string]string{
	"":                                       "a B O'Neil",
	"Name eq 'O''Neil'":                      "O'Neil",
	"Name eq 'b'":                            "",
	"tolower(Name)  eq  'b'":                 "B",
	"Name in ('O''Neil','a')":                "a O'Neil",
	"Name eq 'B' or Name eq 'a'":             "a B",
	"Name eq 'B' or VlanId eq 5":             "a B",
	"(VlanId eq 5.000000) and (Name eq 'a')": "a",
	"VlanId gt 5 and VlanId le 30":           "B O'Neil",
	"VlanId lt 6 or VlanId ge 30 and IsNative eq false": "a O'Neil",
	"not (IsNative eq true)":                            "B O'Neil",
	"contains(Name,'Ne') or startsWith(Name, 'a')":      "a O'Neil",
	"endswith(Name,'l') eq false":                       "a B",
	"Tags/any(t:t/Key eq 'k' and t/Value eq 'v')":       "a",
	"Tags/all(t:t/Key eq 'k')":                          "a O'Neil",
	"Tags/any()":                                        "a B",
	"Tags.Key eq 'k'":                                   "a B",
	"SharingType ne None":                               "B",
	"EthNetworkPolicy ne null":                          "a",
	"EthNetworkPolicy eq 'null'":                        "B O'Neil",
	"EthNetworkPolicy.Moid eq 'net'":                    "a",
	"EthNetworkPolicy/Moid in ('net','other')":          "a",
	"(EthNetworkPolicy.Moid eq 'net') and (EthNetworkPolicy.Selector eq '')": "a",
	"EthNetworkPolicy.Name eq 'net'":                                         "",
	"Moid in ('b','net')":                                                    "B",
	"CreateTime lt 2021-01-01T00:00:00.000Z":                                 "B",
	"CreateTime gt now() sub PT2H":                                           "a O'Neil",
}

func seedVLANs(h *harness) {
	h.Seed("fabric.EthNetworkPolicy", Object{"Moid": "net", "Name": "net"})
	h.Seed(vlanClass, Object{
		"Name": "a", "VlanId": 5, "IsNative": true, "Tags": []Object{{"Key": "k", "Value": "v"}}, "EthNetworkPolicy": Ref("fabric.EthNetworkPolicy", "net"),
	})
	h.Seed(vlanClass, Object{
		"Moid": "b", "Name": "B", "VlanId": 20, "SharingType": "Primary", "CreateTime": "2020-01-01T00:00:00Z",
		"Tags": []Object{{"Key": "k"}, {"Key": "j", "Value": "v"}},
	})
	h.Seed(vlanClass, Object{"Name": "O'Neil", "VlanId": 30})
}

func TestFilters(t *testing.T) {
	h := start(t, Options{})
	seedVLANs(h)
	for filter, want := range filters {
		h.get("fabric/Vlans", "$filter", filter).lists(strings.Fields(want)...)
	}
	for _, filter := range []string{
		"Name", "Name eq", "Name is 'a'", "Name eq 'O'Neil'", "(Name eq 'a'", "Name eq 'a')", "Name in ()", "Tags/any(t)", "/any()",
		"CreateTime gt now() sub 2", strings.Repeat("(", 200) + "Name eq 'a'" + strings.Repeat(")", 200),
	} {
		h.get("fabric/Vlans", "$filter", filter).refused(400, "simulator_invalid_query")
	}
}

// An index may spare the filter some objects, but never one that passes it.
func FuzzFilter(f *testing.F) {
	for filter := range filters {
		f.Add(filter)
	}
	h := &harness{Server: &Server{account: newAccount("", Options{NoInventory: true})}}
	seedVLANs(h)
	a, c := h.account, h.account.class(vlanClass)
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := parseFilter(text, time.Now())
		if err != nil {
			return
		}
		indexed := a.matching(c, parsed)
		parsed.hints = nil
		equal(t, len(a.matching(c, parsed)), len(indexed))
	})
}

func TestOrderAndPages(t *testing.T) {
	h := start(t, Options{})
	seedVLANs(h)
	h.get("fabric/Vlans", "$orderby", "VlanId desc").lists("O'Neil", "B", "a")
	h.get("fabric/Vlans", "$orderby", "IsNative,-Name").lists("O'Neil", "B", "a")
	h.get("fabric/Vlans", "$orderby", "CreateTime,Moid", "$skip", "1", "$top", "1", "$inlinecount", "allpages").has(`{"Count":3}`).lists("a")
	h.get("fabric/Vlans", "$skip", "9").has(`{"ObjectType":"fabric.Vlan.List","Results":[]}`).lacks("Count")
	h.get("fabric/Vlans", "$count", "true").has(`{"ObjectType":"mo.DocumentCount","Count":3}`).lacks("Results")
	h.get("fabric/Vlans", "$top", "-1").refused(400, "simulator_invalid_query")
	h.get("fabric/Vlans", "$orderby", "Name up").refused(400, "simulator_invalid_query")

	for range 1001 {
		h.Seed("fabric.Vsan", nil)
	}
	equal(t, 100, len(asList(h.get("fabric/Vsans").body["Results"])))
	equal(t, 1000, len(asList(h.get("fabric/Vsans", "$top", "2000").body["Results"])))

	h = switched(t, Switches{RefuseLargeTop: true, NullResults: true, UnstableOrder: true})
	seedVLANs(h)
	h.get("fabric/Vlans", "$top", "1001").refused(400, "simulator_invalid_query")
	h.get("fabric/Vsans").has(`{"Results":null}`)
	h.get("fabric/Vlans", "$skip", "2").lists("a")
}

func TestSelectAndExpand(t *testing.T) {
	h := start(t, Options{})
	blade := h.named("compute.Blade", "ucs-2-1")
	got := h.get(h.at(blade), "$select", "Name,EquipmentChassis", "$expand", "EquipmentChassis($select=Name,Model)")
	got.has(`{"Moid":%q,"EquipmentChassis":{"Name":"ucs-2","Model":"UCSX-9508"}}`, moidOf(blade))
	got.lacks("Serial")
	got.lacks("EquipmentChassis.Serial")
	h.get("compute/Blades", "$select", "Nothing").has(`{"code":"InvalidUrl"}`)
	h.get("compute/Blades", "$expand", "Name").has(`{"code":"InvalidUrl"}`)
}

func TestSearchSpansClasses(t *testing.T) {
	h := start(t, Options{})
	h.get("search/SearchItems", "$filter", "Serial eq 'FCH26010001'", "$select", "Serial").has(
		`{"Results":[{"ObjectType":"compute.Blade"},{"ObjectType":"compute.PhysicalSummary"}]}`)
}

// BenchmarkLargeAccount times requests that must not slow down as the account grows.
func BenchmarkLargeAccount(b *testing.B) {
	for _, size := range []int{1000, 10000} {
		s := &Server{account: newAccount("", Options{Step: time.Hour})}
		policy := Ref("ntp.Policy", s.Seed("ntp.Policy", nil))
		template := Ref("server.ProfileTemplate", s.Seed("server.ProfileTemplate", Object{"PolicyBucket": []any{policy}}))
		var profile Object
		for i := range size {
			profile = Ref(serverProfile, s.Seed(serverProfile, Object{"Name": fmt.Sprint("p", i), "PolicyBucket": []any{policy}, "SrcTemplate": template}))
		}
		for name, c := range map[string]call{
			"find":   {method: "GET", path: apiRoot + "server/Profiles", query: "$filter=Name+eq+'p7'"},
			"create": {method: "POST", path: apiRoot + "server/Profiles", body: Object{"PolicyBucket": []any{policy}}},
			"merge":  {method: "POST", path: apiRoot + "bulk/MoMergers", body: Object{"Sources": []any{template}, "Targets": []any{profile}}},
		} {
			b.Run(fmt.Sprintf("%s/%d", name, size), func(b *testing.B) {
				for b.Loop() {
					if answer := s.account.answer(c); answer.failed() {
						b.Fatal(answer.body)
					}
				}
			})
		}
	}
}
