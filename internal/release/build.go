// Package release builds the provider, and lays it out where Terraform and
// OpenTofu find it under upstream's address.
package release

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// Name is the provider's Go module, and the stem of its file names.
const Name = "terraform-provider-intersight"

// Build writes the provider's binary to path. The same source and Go give the
// same bytes in any directory, so lock files survive a rebuild.
func Build(ctx context.Context, platform Platform, version Version, path string) error {
	cmd := exec.CommandContext(ctx, "go", "build", "-trimpath", "-buildvcs=false",
		"-ldflags=-s -w -X main.version="+version.String(), "-o", path, Name)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+platform.OS, "GOARCH="+platform.Arch)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("building for %s: %w\n%s", platform, err, output)
	}
	return nil
}

// compile returns the provider's binary.
func compile(ctx context.Context, platform Platform, version Version) ([]byte, error) {
	dir, err := os.MkdirTemp("", Name)
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, Name)
	if err := Build(ctx, platform, version, path); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}
