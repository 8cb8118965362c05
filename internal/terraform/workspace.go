package terraform

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// RequiredProviders is the block that every configuration needs.
const RequiredProviders = `terraform {
  required_providers {
    intersight = {
      source = "CiscoDevNet/intersight"
    }
  }
}
`

// A Workspace is a directory to run Terraform in.
type Workspace struct {
	Dir string
	// Program is the executable to run. The default is Binary.
	Program string
	// Env is added to this process's environment, less the user's own settings.
	Env map[string]string
}

// Command returns Terraform with these arguments. Ending the context presses Ctrl-C.
func (w *Workspace) Command(ctx context.Context, args ...string) (*exec.Cmd, error) {
	program := w.Program
	if program == "" {
		var err error
		if program, err = Binary(); err != nil {
			return nil, err
		}
	}
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = w.Dir
	cmd.Env = append(slices.DeleteFunc(os.Environ(), isPersonal), "CHECKPOINT_DISABLE=1", "TF_IN_AUTOMATION=1", "TF_INPUT=0")
	for name, value := range w.Env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = time.Minute
	return cmd, nil
}

// isPersonal reports whether a variable could lead Terraform to the user's account, state or plugin cache.
func isPersonal(variable string) bool {
	has := func(prefix string) bool { return strings.HasPrefix(variable, prefix) }
	return has("INTERSIGHT_") || has("TF_") && !has("TF_LOG") && !has("TF_VAR_")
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

// Do runs a command without colour or questions. An error carries Terraform's
// own errors, or else all that it printed.
func (w *Workspace) Do(ctx context.Context, command string, args ...string) (string, error) {
	output, err := w.Run(ctx, Unattended(command, args...)...)
	if err != nil {
		return output, fmt.Errorf("terraform %s: %w\n%s", command, err, output[max(strings.Index(output, "\nError: "), 0):])
	}
	return output, nil
}

// Unattended returns the arguments that run a command without colour or questions.
func Unattended(command string, args ...string) []string {
	flags := []string{command, "-no-color"}
	if command == "apply" || command == "destroy" {
		flags = append(flags, "-auto-approve")
	}
	return append(flags, args...)
}

// Save writes a file of the workspace.
func (w *Workspace) Save(name, content string) error {
	return os.WriteFile(filepath.Join(w.Dir, name), []byte(content), 0o600)
}

// Configure gives the workspace a CLI configuration of its own, in place of the user's.
func (w *Workspace) Configure(text string) error {
	const name = "cli.tfrc"
	if w.Env == nil {
		w.Env = map[string]string{}
	}
	w.Env["TF_CLI_CONFIG_FILE"] = filepath.Join(w.Dir, name)
	return w.Save(name, text)
}

// UseMirror makes init take providers from that directory, and from nowhere else.
func (w *Workspace) UseMirror(dir string) error {
	return w.Configure(fmt.Sprintf("provider_installation {\n  filesystem_mirror {\n    path = %q\n  }\n}\n", dir))
}
