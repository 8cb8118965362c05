// The Terraform provider for Cisco Intersight.
package main

import (
	"flag"
	"log"

	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server"

	"terraform-provider-intersight/provider"
)

// version is set by the build.
var version = "dev"

func main() {
	debug := flag.Bool("debug", false, "wait for Terraform to attach, for use with a debugger")
	flag.Parse()
	var options []tf5server.ServeOpt
	if *debug {
		options = append(options, tf5server.WithManagedDebug())
	}
	err := tf5server.Serve(provider.Address, func() tfprotov5.ProviderServer {
		_, server := provider.New(version)
		return server
	}, options...)
	if err != nil {
		log.Fatal(err)
	}
}
