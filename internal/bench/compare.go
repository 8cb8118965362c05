package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
)

// compare uses upstream as an outside check, of the simulator and of this provider.
func compare(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("compare", flag.ExitOnError)
	peer := flags.String("peer", "", "`path` of upstream's binary")
	only := flags.String("only", "", "`regexp` that chooses among \"faults\" and the examples' directories")
	root := flags.String("examples", "examples", "`directory` of the examples")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if *peer == "" {
		return errors.New("comparing needs upstream's binary: make compare PEER=path")
	}
	chosen, err := regexp.Compile(*only)
	if err != nil {
		return err
	}
	examples, err := findExamples(*root, chosen)
	if err != nil {
		return err
	}
	if len(examples) == 0 && !chosen.MatchString("faults") {
		return fmt.Errorf("%q matches neither \"faults\" nor a directory in %s", *only, *root)
	}
	l, err := openLab(ctx, *peer)
	if err != nil {
		return err
	}
	defer l.close()

	var failures error
	if chosen.MatchString("faults") {
		failures = l.compareFaults(ctx, out)
	}
	if len(examples) > 0 {
		fmt.Fprint(out, row("example", "from upstream to this provider and back"), row("---", "---"))
	}
	for _, dir := range examples {
		outcome, err := l.handOver(ctx, filepath.Join(*root, dir))
		if ctx.Err() != nil {
			return errors.Join(failures, ctx.Err())
		}
		if err != nil {
			outcome, failures = "FAILED", errors.Join(failures, fmt.Errorf("%s: %w", dir, err))
		}
		fmt.Fprint(out, row(dir, outcome))
	}
	return failures
}
