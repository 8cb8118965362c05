// Package terraform runs the real Terraform or OpenTofu, for the demo, the
// tests and the benchmark.
package terraform

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"github.com/hashicorp/go-version"
	"github.com/hashicorp/hc-install/product"
	"github.com/hashicorp/hc-install/releases"
)

const pinnedVersion = "1.11.4"

// Binary returns terraform or tofu from PATH, or else installs a pinned
// terraform in the user's cache. TF_ACC_TERRAFORM_PATH overrides both.
var Binary = sync.OnceValues(func() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, "terraform-provider-intersight", pinnedVersion)
	for _, name := range []string{os.Getenv("TF_ACC_TERRAFORM_PATH"), "terraform", "tofu", filepath.Join(dir, product.Terraform.BinaryName())} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	release := releases.ExactVersion{Product: product.Terraform, Version: version.Must(version.NewVersion(pinnedVersion)), InstallDir: dir}
	path, err := release.Install(context.Background())
	if err != nil {
		return "", fmt.Errorf("neither terraform nor tofu is on PATH, and installing terraform %s failed: %w", pinnedVersion, err)
	}
	return path, nil
})
