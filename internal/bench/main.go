// Bench runs the real Terraform on the simulator, with this provider and with
// upstream's. "time" measures them, and "compare" checks that they can be swapped.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out, progress io.Writer) error {
	if len(args) > 0 {
		switch args[0] {
		case "time":
			return timeWorkloads(ctx, args[1:], out, progress)
		case "compare":
			return compare(ctx, args[1:], out)
		}
	}
	return errors.New("usage: bench time|compare [-help]")
}
