package overlay

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/internal/cassette"
)

func TestCassetteAttachAndDetach(t *testing.T) {
	api, ctx, f := cassette.Client(t), t.Context(), familyOfInstance("server.Profile")
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	organizations, err := api.List(ctx, "organization.Organization", client.Query{Filter: client.Eq("Name", "default"), Select: "Name"})
	check(err)
	var made []client.Document
	create := func(class string, body client.Document) client.Document {
		t.Helper()
		body["Name"], body["Organization"] = "cassette-test", client.Document{"Moid": moidOf(organizations[0])}
		doc, err := api.Create(ctx, class, body)
		check(err)
		made = append([]client.Document{doc}, made...)
		return doc
	}
	policy := create("ntp.Policy", client.Document{"NtpServers": listOf("ntp.example.com")})
	template := create(f.template, client.Document{"Description": "the template's", policyBucket: listOf(referenceTo(policy))})
	profile := create(f.instance, client.Document{"Description": "its own"})

	type outcome struct {
		Template, Description string
		HasPolicy             bool
	}
	is := func(want outcome) {
		t.Helper()
		profile, err = api.Get(ctx, f.instance, moidOf(profile))
		check(err)
		got := outcome{linkOf(profile), text(profile["Description"]), holds(profile[policyBucket], moidOf(policy))}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("the profile (-want +got):\n%s", diff)
		}
	}
	check(f.attach(ctx, api, template, profile, false))
	is(outcome{moidOf(template), "its own", true})
	check(detachAll(ctx, api, []client.Document{profile}))
	is(outcome{"", "its own", true})

	for _, doc := range made {
		check(api.Delete(ctx, classOf(doc), moidOf(doc)))
	}
}

func TestCassetteFailedPartOfABulkCall(t *testing.T) {
	answer, err := cassette.Client(t).Create(t.Context(), "bulk.Request", typed("bulk.Request", client.Document{
		"Requests": listOf(typed("bulk.RestSubRequest", client.Document{
			"Verb": "DELETE", "Uri": "/v1/ntp/Policies", "TargetMoid": "000000000000000000000000",
		})),
	}))
	if outcomes := partOutcomes(answer, err); len(outcomes) != 1 || !client.IsNotFound(outcomes[0]) {
		t.Errorf("got the outcomes %v, want one that says that the object does not exist", outcomes)
	}
}
