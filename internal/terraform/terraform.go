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
	"time"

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

// A Workspace is a directory to run Terraform in.
type Workspace struct {
	Dir string
	// Env is added to this process's environment.
	Env map[string]string
}

// Command returns Terraform with these arguments. Ending the context presses Ctrl-C.
func (w *Workspace) Command(ctx context.Context, args ...string) (*exec.Cmd, error) {
	binary, err := Binary()
	if err != nil {
		return nil, err
	}
	cmd := exec.CommandContext(ctx, binary, args...)
	cmd.Dir = w.Dir
	cmd.Env = append(os.Environ(), "CHECKPOINT_DISABLE=1", "TF_IN_AUTOMATION=1", "TF_INPUT=0")
	for name, value := range w.Env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = time.Minute
	return cmd, nil
}

// Run runs Terraform and returns all that it printed.
func (w *Workspace) Run(ctx context.Context, args ...string) (string, error) {
	cmd, err := w.Command(ctx, args...)
	if err != nil {
		return "", err
	}
	output, err := cmd.CombinedOutput()
	return string(output), err
}

// Configure gives the workspace a CLI configuration of its own, in place of the user's.
func (w *Workspace) Configure(text string) error {
	path := filepath.Join(w.Dir, "cli.tfrc")
	if w.Env == nil {
		w.Env = map[string]string{}
	}
	w.Env["TF_CLI_CONFIG_FILE"] = path
	return os.WriteFile(path, []byte(text), 0o600)
}

// UseProvider makes the workspace run the provider binary in that directory, with no init.
func (w *Workspace) UseProvider(dir string) error {
	return w.Configure(fmt.Sprintf("provider_installation {\n  dev_overrides {\n    \"CiscoDevNet/intersight\" = %q\n  }\n}\n", dir))
}
