// Demo builds the provider, and drives the real Terraform through the life of
// examples/demo on the simulator. It runs at the root of the repository.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/terraform"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, filepath.Join("examples", "demo"), os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, example string, out io.Writer) error {
	config, err := os.ReadFile(filepath.Join(example, configFile))
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "intersight-demo-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	sim, err := simulator.Start(simulator.Options{})
	if err != nil {
		return err
	}
	defer sim.Close()

	d := demo{Workspace: terraform.Workspace{Dir: dir, Env: sim.Env()}, sim: sim, config: string(config), out: out}
	fmt.Fprintf(out, "Running %s on a simulated Intersight at %s.\n", example, sim.URL)
	for i, step := range d.steps() {
		fmt.Fprintf(out, "\n%d. %s\n", i+1, step.title)
		if err := step.run(ctx); err != nil {
			return err
		}
	}
	fmt.Fprintln(out, "\nEvery step did what it should.")
	return nil
}
