package client_test

import (
	"context"
	"fmt"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/internal/simulator"
)

// The client on its own, here against the simulator. must panics at an error.
func Example() {
	server := must(simulator.Start(simulator.Options{}))
	defer server.Close()

	ctx := context.Background()
	c := must(client.New(client.Config{
		Endpoint:  server.URL,
		KeyID:     server.KeyID,
		SecretKey: server.KeyFile,
		CAFile:    server.CAFile,
	}))
	must(c.Create(ctx, "ntp.Policy", client.Document{"Name": "lab", "NtpServers": []string{"ntp.example.com"}}))

	for _, document := range must(c.List(ctx, "ntp.Policy", client.Query{Filter: client.Eq("Name", "lab")})) {
		policy := must(client.Decode[client.NtpPolicy](document))
		fmt.Println(policy.Name, policy.Enabled, policy.NtpServers, policy.Organization.ObjectType)
	}
	// Output: lab true [ntp.example.com] organization.Organization
}
