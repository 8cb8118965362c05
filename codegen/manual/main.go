// Manual writes the reference pages in website/docs. It runs in the repository's root.
//
// It asks the provider how each type behaves, so it is apart from codegen,
// which has to work when the provider does not build.
package main

import (
	"fmt"
	"os"
)

func main() {
	if err := run("."); err != nil {
		fmt.Fprintln(os.Stderr, "manual:", err)
		os.Exit(1)
	}
}

// run writes nothing until every page is ready.
func run(root string) error {
	m, err := load(root)
	if err != nil {
		return err
	}
	pages, err := m.pages()
	if err != nil {
		return err
	}
	return write(root, pages)
}
