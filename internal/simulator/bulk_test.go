package simulator

import (
	"strings"
	"testing"
)

func (h *harness) merge(action string, source, target Object) reply {
	h.t.Helper()
	return h.post("bulk/MoMergers", `{"MergeAction":%q,"Sources":[%s],"Targets":[%s]}`, action, source, target)
}

// derive returns a reference to what a cloner makes of the source.
func (h *harness) derive(source Object, target string, args ...any) Object {
	h.t.Helper()
	answer := h.post("bulk/MoCloners", `{"Sources":[%s],"Targets":[%s]}`, source, expand(target, args)).ok()
	made := asObject(descend(answer.body, []string{"Responses", "Body"})[0])
	return Ref(asText(made["ObjectType"]), moidOf(made))
}

func TestMergeActions(t *testing.T) {
	for _, test := range []struct {
		action   string
		switches Switches
		want     string
	}{
		{"Replace", Switches{}, `{"Name":"p","Description":"","PolicyBucket":[{"ObjectType":"kvm.Policy"}],"SrcTemplate":null,"Tags":[{"SysTag":true}]}`},
		{"Merge", Switches{}, `{"Description":"mine","TargetPlatform":"FIAttached","PolicyBucket":[{"ObjectType":"ntp.Policy"},{"ObjectType":"kvm.Policy"}]}`},
		{"Merge", Switches{MergeDropsPolicies: true}, `{"PolicyBucket":[{"ObjectType":"kvm.Policy"}]}`},
		{"Merge", Switches{MergeAttaches: true, MergeCopiesTags: true}, `{"SrcTemplate":{"ClassId":"mo.MoRef"},"Tags":[{"Key":"k"},{"SysTag":true}]}`},
	} {
		h := switched(t, test.switches)
		template := h.create("server/ProfileTemplates", `{"Name":"t","TargetPlatform":"FIAttached","Tags":[{"Key":"k"}],"PolicyBucket":[%s]}`, h.create("kvm/Policies", `{}`))
		profile := h.create("server/Profiles", `{"Name":"p","Description":"mine","PolicyBucket":[%s]}`, h.create("ntp/Policies", `{}`))
		answer := h.merge(test.action, template, profile).has(`{"Responses":[{"ObjectType":"bulk.RestResult","Status":200,"Body":%s}]}`, test.want)
		answer.lacks("Moid")
		answer.lacks("ClassId")
		h.get("bulk/MoMergers").has(`{"Results":[]}`)
		equal(t, 1, h.Runs("bulk.MoMerger"))
	}
}

func TestBulkFailures(t *testing.T) {
	for _, test := range []struct {
		switches Switches
		status   int
		key      string
	}{{Switches{}, 409, "Body"}, {Switches{BulkFailureIs200: true}, 200, "BodyString"}} {
		h := switched(t, test.switches)
		answer := h.post("bulk/MoCloners", `{"Sources":[%s],"Targets":[%[2]s,%[2]s]}`,
			h.create("server/ProfileTemplates", `{}`), `{"ObjectType":"server.Profile","Name":"p"}`)
		answer.has(`{"Responses":[{"Status":200},{"Status":409}],"Targets":[{"ClassId":""},{"Name":"p"}]}`).lacks("code")
		equal(t, test.status, answer.status)
		text := asText(asObject(asList(answer.body["Responses"])[1])[test.key])
		equal(t, "ValidationConflict", asText(asObject(parseJSON([]byte(text)))["code"]))
	}
}

func TestBulkRequest(t *testing.T) {
	for onError, want := range map[string]string{
		"Stop":    `{"Results":[{"Status":200,"Body":{"Name":"a"}},{"Status":404}]}`,
		"Proceed": `{"Results":[{"Status":200},{"Status":404},{"Status":200,"Body":{"Name":"c"}}]}`,
	} {
		h := start(t, Options{})
		h.post("bulk/Requests", `{"ActionOnError":%q,"Uri":"/v1/ntp/Policies","Requests":[
			{"Body":{"Name":"a"}},
			{"Verb":"DELETE","TargetMoid":"gone"},
			{"ObjectType":"bulk.RestSubRequest","Verb":"PATCH","Uri":"/v1/kvm/Policies","TargetMoid":%q,"Body":{"Name":"c"}}]}`,
			onError, moidOf(h.create("kvm/Policies", `{"Name":"b"}`))).has(want)
		h.get("ntp/Policies").lists("a")
	}

	h := switched(t, Switches{TransientMoids: true})
	equal(t, 404, h.read(h.create("bulk/Requests", `{}`)).status)
	h.post("bulk/Requests", `{"Requests":[{"Uri":"/api/v1/ntp/Policies","Body":{}}]}`).has(`{"Results":[{"Status":403}]}`)
	h.post("bulk/Requests", `{"Requests":[{}%s]}`, strings.Repeat(",{}", 100)).refused(400, "simulator_too_many_requests")
}

func TestAsynchronousBulk(t *testing.T) {
	h := start(t, Options{})
	lan := h.create("vnic/LanConnectivityPolicies", `{"Name":"lan"}`)
	h.create("vnic/EthIfs", `{"Name":"eth0","LanConnectivityPolicy":%s}`, lan)
	source := h.create("server/Profiles", `{"Name":"p","PolicyBucket":[%s]}`, lan)
	accepted := h.post("bulk/MoDeepCloners", `{"Source":%s,"Targets":[{"Name":"q"}],"ReferencePolicy":"CreateNew","ReferenceNameSuffix":"-2"}`, source)
	equal(t, 202, accepted.status)
	h.read(accepted.body["AsyncResult"]).has(`{"Status":"ExecutionInProgress"}`)
	h.tick()
	h.get(h.at(accepted.body["AsyncResult"]), "$expand", "Results").has(`{"Status":"Completed","Results":[{"Result":{"Body":{"Name":"q"}}}]}`)
	h.get(h.at(h.named(serverProfile, "q")), "$expand", "PolicyBucket($expand=EthIfs)").has(`{"PolicyBucket":[{"Name":"lan-2","EthIfs":[{"Name":"eth0"}]}]}`)

	accepted = h.postWith("Prefer", "respond-async", "bulk/Requests", `{"Uri":"/v1/ntp/Policies","Requests":[{"Body":{}},{"Body":{"Name":""}}]}`)
	h.tick()
	h.read(accepted.body).has(`{"Status":"CompletedWithErrors","NumSubRequests":2}`)
}
