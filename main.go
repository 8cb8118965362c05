// The Terraform provider for Cisco Intersight.
package main

import (
	"io"
	"log"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"terraform-provider-intersight/provider"
)

// version is set by the build.
var version = "dev"

func main() {
	logOnlyIfAsked()
	// The heap is small and short-lived, so collecting it less often costs little memory.
	debug.SetGCPercent(400)
	provider.Serve(version)
}

// logOnlyIfAsked silences the SDK, which otherwise writes a dozen trace lines for
// each request, only for Terraform to parse them and throw them away.
func logOnlyIfAsked() {
	if slices.ContainsFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "TF_LOG") }) {
		return
	}
	log.SetOutput(io.Discard)
	for _, variable := range []string{"TF_LOG_SDK", "TF_LOG_PROVIDER_INTERSIGHT"} {
		_ = os.Setenv(variable, "off") // it fails only on a malformed name
	}
}
