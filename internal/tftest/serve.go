package tftest

import (
	"context"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/provider"
)

var typeName = regexp.MustCompile(`intersight_\w+`)

// Provider returns the provider, declaring only the types that the text names.
// Loading all 1,600 is most of the time of a small Terraform command.
func Provider(mentions func() string) tfprotov5.ProviderServer {
	sdk, server := provider.New("test")
	return &trimmed{server, sdk, mentions}
}

type trimmed struct {
	tfprotov5.ProviderServer
	sdk      *schema.Provider
	mentions func() string
}

func (s *trimmed) GetProviderSchema(ctx context.Context, req *tfprotov5.GetProviderSchemaRequest) (*tfprotov5.GetProviderSchemaResponse, error) {
	named := map[string]bool{}
	for _, name := range typeName.FindAllString(s.mentions(), -1) {
		named[name] = true
	}
	few := &schema.Provider{Schema: s.sdk.Schema, ResourcesMap: maps.Clone(s.sdk.ResourcesMap), DataSourcesMap: maps.Clone(s.sdk.DataSourcesMap)}
	for _, types := range []map[string]*schema.Resource{few.ResourcesMap, few.DataSourcesMap} {
		maps.DeleteFunc(types, func(name string, _ *schema.Resource) bool { return !named[name] })
	}
	return schema.NewGRPCProviderServer(few).GetProviderSchema(ctx, req)
}

// serve runs the provider in this process, and returns the TF_REATTACH_PROVIDERS that finds it.
func serve(t *testing.T, dir string) string {
	server := Provider(func() string { return contents(dir) })
	ready, closed := make(chan *plugin.ReattachConfig), make(chan struct{})
	go func() {
		_ = tf5server.Serve(provider.Address, func() tfprotov5.ProviderServer { return server }, // it fails only on a bad option
			tf5server.WithDebug(t.Context(), ready, closed), tf5server.WithGoPluginLogger(hclog.NewNullLogger()),
			tf5server.WithLoggingSink(t), tf5server.WithoutLogStderrOverride())
	}()
	config := <-ready
	t.Cleanup(func() { <-closed })
	entry := map[string]any{
		"Protocol": config.Protocol, "ProtocolVersion": config.ProtocolVersion, "Pid": config.Pid, "Test": true,
		"Addr": map[string]string{"Network": config.Addr.Network(), "String": config.Addr.String()},
	}
	encoded, err := json.Marshal(map[string]any{provider.Address: entry, "registry.opentofu.org/ciscodevnet/intersight": entry})
	if err != nil {
		t.Fatal(err)
	}
	return string(encoded)
}

// contents returns the configuration and the state in a directory.
func contents(dir string) string {
	var all []byte
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error { // a file that is missed shows as an unknown type
		if ext := filepath.Ext(path); ext == ".tf" || ext == ".tfstate" {
			content, _ := os.ReadFile(path)
			all = append(all, content...)
		}
		return nil
	})
	return string(all)
}
