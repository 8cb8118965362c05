// Codegen turns Cisco's OpenAPI document into our API description, and that
// into the client and the provider's tables. It runs in the repository's root:
//
//	codegen import [-keep-prose] [-accept-breaking] FILE
//	codegen generate
//
// It imports neither of the packages that it generates, so it works when they are broken.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
)

const descriptionDir = "openapi"

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "codegen:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 1 && args[0] == "generate":
		return generate()
	case len(args) > 1 && args[0] == "import":
		job := importJob{dir: descriptionDir, changelog: os.Stdout, warnings: os.Stderr}
		flags := flag.NewFlagSet("import", flag.ExitOnError)
		flags.BoolVar(&job.keepProse, "keep-prose", false, "keep Cisco's descriptions")
		flags.BoolVar(&job.acceptBreaking, "accept-breaking", false, "import changes that break configurations")
		if err := flags.Parse(args[1:]); err != nil {
			return err
		}
		if flags.NArg() == 1 {
			return job.run(flags.Arg(0))
		}
	}
	return errors.New("usage: codegen import [-keep-prose] [-accept-breaking] FILE | codegen generate")
}
