// Simulator serves a local Intersight until it is interrupted, and prints the
// environment that points the provider at it.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"terraform-provider-intersight/internal/simulator"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "simulator:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	var options simulator.Options
	flags := flag.NewFlagSet("simulator", flag.ExitOnError)
	flags.StringVar(&options.Address, "address", "127.0.0.1:0", "loopback `host:port` to listen on")
	flags.DurationVar(&options.Latency, "latency", 0, "delay of every response")
	flags.DurationVar(&options.Step, "step", time.Second, "how long validation or a workflow takes")
	flags.BoolVar(&options.RequireOrganization, "require-organization", false, "refuse a create that names no organization")
	flags.Func("lacks", "comma-separated `names` of properties or classes that an older appliance lacks", func(list string) error {
		options.Lacks = append(options.Lacks, strings.Split(list, ",")...)
		return nil
	})
	flags.Func("switches", "comma-separated `names` of switches to turn on, or \"all\"", func(list string) error {
		return turnOn(&options.Switches, list)
	})
	failure := flags.String("fail-workflows", "", "make every workflow fail for this `reason`")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q", flags.Arg(0))
	}

	server, err := simulator.Start(options)
	if err != nil {
		return err
	}
	defer server.Close()
	server.FailWorkflows(*failure)
	if _, err := io.WriteString(out, script(server)); err != nil {
		return err
	}
	<-ctx.Done()
	return nil
}

func turnOn(switches *simulator.Switches, list string) error {
	named := switches.ByName()
	for name := range strings.SplitSeq(list, ",") {
		switch {
		case name == "all":
			*switches = simulator.AllSwitches()
		case named[name] != nil:
			*named[name] = true
		default:
			return fmt.Errorf("no switch is called %q; there are %s", name, strings.Join(slices.Sorted(maps.Keys(named)), ", "))
		}
	}
	return nil
}

// script returns text that a POSIX shell can source.
func script(server *simulator.Server) string {
	var text strings.Builder
	env := server.Env()
	for _, name := range slices.Sorted(maps.Keys(env)) {
		fmt.Fprintf(&text, "export %s='%s'\n", name, strings.ReplaceAll(env[name], "'", `'\''`))
	}
	fmt.Fprintf(&text, "# For OAuth2 instead: client id %s, secret %s\n", server.ClientID, server.ClientSecret)
	text.WriteString("# The simulator is running. Ctrl-C stops it and discards its objects.\n")
	return text.String()
}
