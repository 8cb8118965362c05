package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"terraform-provider-intersight/codegen/api"
	"terraform-provider-intersight/codegen/changes"
	"terraform-provider-intersight/codegen/cisco"
)

var errBreaking = errors.New("nothing was imported, because of breaking changes; accept them with ACCEPT_BREAKING=1")

// An importJob replaces the description in dir, and writes nothing if it fails.
type importJob struct {
	dir                       string
	keepProse, acceptBreaking bool
	changelog, warnings       io.Writer
}

func (j importJob) run(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	imported, version, err := cisco.Import(file, j.keepProse)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	refined, found, err := imported.Refine(j.dir)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if err := j.report(refined); err != nil {
		return err
	}
	if _, err := fmt.Fprint(j.warnings, found); err != nil {
		return err
	}
	return imported.Write(j.dir, version)
}

// report prints what changes for users, and fails on what they have not accepted.
func (j importJob) report(after api.Description) error {
	before, err := api.Read(j.dir)
	if err != nil || len(before) == 0 {
		return err
	}
	if before, _, err = before.Refine(j.dir); err != nil {
		return fmt.Errorf("%s: %w", j.dir, err)
	}
	report := changes.Compare(before, after)
	if _, err := fmt.Fprint(j.changelog, report); err != nil {
		return err
	}
	if len(report.Breaking) > 0 && !j.acceptBreaking {
		return errBreaking
	}
	return nil
}
