package client_test

import (
	"testing"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/internal/cassette"
)

func TestCassettePolicyLifecycle(t *testing.T) {
	c, ctx := cassette.Client(t), t.Context()
	organizations, err := c.List(ctx, "organization.Organization", client.Query{Filter: client.Eq("Name", "default"), Select: "Name"})
	wantSuccess(t, err)
	if len(organizations) != 1 {
		t.Fatalf("got %d default organizations", len(organizations))
	}
	created, err := c.Create(ctx, ntp, client.Document{
		"Name":         "cassette-test",
		"NtpServers":   []string{"ntp.example.com"},
		"Organization": client.Document{"Moid": organizations[0]["Moid"]},
	})
	wantSuccess(t, err)
	moid := created["Moid"].(string)

	_, err = c.Update(ctx, ntp, moid, client.Document{"Description": "changed"})
	wantSuccess(t, err)
	read, err := c.Get(ctx, ntp, moid)
	wantSuccess(t, err)
	policy, err := client.Decode[client.NtpPolicy](read)
	wantSuccess(t, err)
	wantEqual(t, policy.Description, "changed")
	wantEqual(t, policy.NtpServers, []string{"ntp.example.com"})

	wantSuccess(t, c.Delete(ctx, ntp, moid))
	_, err = c.Get(ctx, ntp, moid)
	wantEqual(t, client.IsNotFound(err), true)
}

func TestCassetteUnknownProperty(t *testing.T) {
	_, err := cassette.Client(t).Create(t.Context(), ntp, client.Document{"Name": "cassette-test", "NoSuchProperty": true})
	wantError(t, err, "HTTP 400", "barcelona_request_property_does_not_exist", "NoSuchProperty", "trace id")
}
