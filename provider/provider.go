// Package provider puts the engine, the overlays and the settings together.
package provider

import (
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/overlay"
)

// Address is upstream's, so that configurations and states need no edit.
const Address = "registry.terraform.io/ciscodevnet/intersight"

// New returns the SDK provider and the server to run it with.
func New(version string) (*schema.Provider, tfprotov5.ProviderServer) {
	e := engine.New(overlay.All())
	p := &schema.Provider{
		Schema:               settings(),
		ResourcesMap:         e.Resources,
		DataSourcesMap:       e.DataSources,
		ConfigureContextFunc: configure(version),
	}
	return p, e.Serve(p)
}
