package main

import (
	"fmt"
	"io"
	"os"

	"terraform-provider-intersight/codegen/cisco"
)

type importJob struct {
	dir                       string
	keepProse, acceptBreaking bool
	report                    io.Writer
}

func (j importJob) run(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	d, version, err := cisco.Import(file, j.keepProse)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return d.Write(j.dir, version)
}
