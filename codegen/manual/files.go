package main

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"strings"

	"terraform-provider-intersight/provider/tables"
)

const (
	docsDir    = "website/docs"
	commonPage = "guides/common-attributes.md"
	listsPage  = "guides/long-lists.md"
)

// A kind is resources or data sources.
type kind struct {
	// operation makes a class one of the kind.
	operation tables.Operations
	keyword   string
	pageDir   string
	// exampleFile is where a handwritten example is, with * for the type.
	exampleFile string
}

var (
	resources   = &kind{tables.Create, "resource", "r", "examples/resources/*/resource.tf"}
	dataSources = &kind{tables.List, "data", "d", "examples/data-sources/*/data-source.tf"}
	kinds       = []*kind{resources, dataSources}
)

func (k *kind) page(class *tables.Class) string {
	return path.Join(k.pageDir, strings.TrimPrefix(class.TypeName, "intersight_")+".md")
}

func (k *kind) classes() []*tables.Class {
	var found []*tables.Class
	for _, class := range tables.All() {
		if class.Can(k.operation) {
			found = append(found, class)
		}
	}
	return found
}

// write saves the pages, which are by their path below docsDir, and removes those of types that are gone.
func write(root string, pages map[string]string) error {
	var err error
	for name, text := range pages {
		file := filepath.Join(root, docsDir, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(text), 0o644))
	}
	for _, k := range kinds {
		dir := filepath.Join(root, docsDir, k.pageDir)
		entries, readErr := os.ReadDir(dir)
		err = errors.Join(err, readErr)
		for _, entry := range entries {
			if pages[path.Join(k.pageDir, entry.Name())] == "" {
				err = errors.Join(err, os.Remove(filepath.Join(dir, entry.Name())))
			}
		}
	}
	return err
}
