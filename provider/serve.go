package provider

import (
	"github.com/hashicorp/go-plugin"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server"
	sdkplugin "github.com/hashicorp/terraform-plugin-sdk/v2/plugin"
	"google.golang.org/grpc"

	"terraform-provider-intersight/provider/engine"
)

const (
	protocolVersion = 5
	// largestMessage is what Terraform itself accepts, and leaves room for very large results.
	largestMessage = 2<<30 - 1
)

// Serve runs the provider for Terraform. It is tf5server.Serve with an
// interceptor, for which that has no option.
func Serve(version string) {
	sdk, server := New(version)
	handshake := sdkplugin.Handshake //nolint:staticcheck // the only exported copy of the protocol's handshake
	handshake.ProtocolVersion = protocolVersion
	plugin.Serve(&plugin.ServeConfig{
		HandshakeConfig: handshake,
		Plugins: plugin.PluginSet{"provider": &tf5server.GRPCProviderPlugin{
			Name: Address, GRPCProvider: func() tfprotov5.ProviderServer { return server },
		}},
		GRPCServer: func(options []grpc.ServerOption) *grpc.Server {
			return grpc.NewServer(append(options,
				grpc.MaxRecvMsgSize(largestMessage), grpc.MaxSendMsgSize(largestMessage), grpc.UnaryInterceptor(engine.InterceptSchema(sdk)))...)
		},
	})
}
