package overlay

import (
	"net/http"
	"testing"

	"github.com/google/go-cmp/cmp"

	"terraform-provider-intersight/client"
)

func parse(t *testing.T, text string) client.Document {
	t.Helper()
	value, err := client.ParseJSON([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return object(value)
}

// These are readings that the service may give and the simulator does not.
func TestStatusOfAProfile(t *testing.T) {
	const notActivated = `"InconsistencyReason": ["Not-activated"]`
	for context, want := range map[string]status{
		`{"ConfigState": "Assigned", "ControlAction": "Deploy"}`:                                           instructed,
		`{"ConfigState": "Failed", "ControlAction": "Deploy"}`:                                             instructed | failed | pending,
		`{"ConfigState": "Assigned", "ConfigStateSummary": "Failed"}`:                                      failed | pending,
		`{"ConfigState": "Associated", "ConfigStateSummary": "Activating"}`:                                deployed | working,
		`{"ConfigState": "Out-of-sync", "ControlAction": "No-op"}`:                                         pending,
		`{"ConfigState": "Not-assigned", "ControlAction": "ConfigChange"}`:                                 0,
		`{"ConfigState": "Pending-changes", ` + notActivated + `}`:                                         deployed | awaitingActivation,
		`{"ConfigState": "Pending-changes", ` + notActivated + `}, "ConfigChanges": {"Changes": ["BIOS"]}`: deployed | awaitingActivation | pending,
	} {
		profile := parse(t, `{"AssignedServer": {"Moid": "1"}, "ConfigContext": `+context+`}`)
		if diff := cmp.Diff(want|assigned, statusOf(profile)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", context, diff)
		}
	}
}

func TestOrderLeavesOutWhatIsDone(t *testing.T) {
	deployAndActivate := order{action: deploy, steps: []client.Document{{"Action": activate}}}
	for s, want := range map[status][]string{
		assigned | pending:                       {deploy, deploy, activate},
		assigned | deployed | awaitingActivation: {"", activate},
		assigned | deployed:                      {""},
	} {
		body := deployAndActivate.request(s)
		got := []string{text(body["Action"])}
		for _, step := range objects(body["ScheduledActions"]) {
			got = append(got, text(step["Action"]))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("the action and its steps for status %08b (-want +got):\n%s", s, diff)
		}
	}
}

func TestWhichRefusalsMeanBusy(t *testing.T) {
	for body, want := range map[string]bool{
		`{"messageId": "gobi_fabric_vlan_create_error", "message": "A profile is in the Validating state."}`:         true,
		`{"messageId": "gobi_fabric_vlan_create_error", "message": "The VLAN id is reserved."}`:                      false,
		`{"messageId": "gershwin_policy_attached_to_multiple_profiles_cannot_be_edited", "message": "Belegt."}`:      true,
		`{"messageId": "barcelona_request_malformed_json", "message": "The name 'busybox-validating' is too long."}`: false,
	} {
		if got := isBusy(client.ErrorFrom(http.StatusBadRequest, body)); got != want {
			t.Errorf("isBusy(%s) = %t", body, got)
		}
	}
}
