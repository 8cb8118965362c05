package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"terraform-provider-intersight/codegen/api"
	"terraform-provider-intersight/codegen/models"
)

const (
	modelsFile     = "client/models_gen.go"
	operationsFile = "client/operations_gen.go"
	indexFile      = "client/index_gen.go"
	tablesFile     = "provider/tables/classes_gen.go"
)

// generate writes nothing until every file is ready.
func generate() error {
	d, err := readRefined(descriptionDir, os.Stderr)
	if err != nil {
		return err
	}
	modelsSource, err := generateModels(d)
	if err != nil {
		return err
	}
	operationsSource, err := oapiCodegen("operations.yaml", filepath.Join(descriptionDir, "operations.yaml"))
	if err != nil {
		return err
	}
	// From here on the client's types are the only source, so the provider cannot disagree with them.
	classes, err := models.Parse(modelsSource)
	if err != nil {
		return fmt.Errorf("reading the client's models: %w", err)
	}
	indexSource, err := clientIndex(classes)
	if err != nil {
		return err
	}
	tablesSource, err := providerTables(classes)
	if err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(modelsFile, modelsSource, 0o644),
		os.WriteFile(operationsFile, operationsSource, 0o644),
		os.WriteFile(indexFile, indexSource, 0o644),
		os.WriteFile(tablesFile, tablesSource, 0o644),
	)
}

func readRefined(dir string, warnings io.Writer) (api.Description, error) {
	d, err := api.Read(dir)
	if err != nil {
		return nil, err
	}
	d, found, err := d.Refine(dir)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	if len(found.Gone) > 0 {
		return nil, errors.New(strings.TrimSpace(found.String()))
	}
	_, err = fmt.Fprint(warnings, found)
	return d, err
}

func generateModels(d api.Description) (source []byte, err error) {
	document, err := models.OpenAPI(d)
	if err != nil {
		return nil, err
	}
	file, err := os.CreateTemp("", "models-*.json")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.Remove(file.Name())) }()
	_, err = file.Write(document)
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	return oapiCodegen("models.yaml", file.Name())
}

// oapiCodegen runs the version that codegen/tools pins, with a configuration from there.
func oapiCodegen(config, document string) ([]byte, error) {
	document, err := filepath.Abs(document)
	if err != nil {
		return nil, err
	}
	var stderr bytes.Buffer
	cmd := exec.Command("go", "tool", "oapi-codegen", "-config", config, document)
	cmd.Dir, cmd.Stderr = "codegen/tools", &stderr
	source, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("oapi-codegen -config %s: %w\n%s", config, err, &stderr)
	}
	return source, nil
}
