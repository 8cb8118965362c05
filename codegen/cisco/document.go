// Package cisco reads Cisco's OpenAPI document for Intersight. That is not valid
// OpenAPI 3.0 (meaningful keys stand beside $ref, for one), so the usual loaders lose facts.
package cisco

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"terraform-provider-intersight/codegen/api"
)

// Limits on a document. Cisco's has 28 MB and nests about a dozen levels deep.
const (
	maxSize  = 128 << 20 // after gunzip, and after expanding YAML's aliases
	maxDepth = 10_000    // which is also encoding/json's
)

var errTooLarge = fmt.Errorf("the document is larger than %d MiB", maxSize>>20)

// document is the part of Cisco's document that holds facts. Schemas and paths
// are decoded one by one, when needed, so that an error can name its place.
type document struct {
	Info struct {
		Version scalar `json:"version"`
	} `json:"info"`
	Paths      map[string]json.RawMessage `json:"paths"`
	Components struct {
		Schemas map[string]json.RawMessage `json:"schemas"`
	} `json:"components"`
}

// Import reads a document (JSON or YAML, gzipped or not) and returns its facts
// and its version. They are not known to be valid until they are refined.
func Import(r io.Reader, keepProse bool) (d api.Description, version string, err error) {
	text, err := readText(r)
	if err != nil {
		return nil, "", err
	}
	doc, err := parse(text)
	if err != nil {
		return nil, "", err
	}
	im := importer{doc: doc, keepProse: keepProse, classes: api.Description{}, instantiable: map[string]bool{}}
	if err := im.run(); err != nil {
		return nil, "", err
	}
	return im.classes, string(doc.Info.Version), nil
}

func readText(r io.Reader) ([]byte, error) {
	text, err := readLimited(r)
	if err == nil && bytes.HasPrefix(text, []byte("\x1f\x8b")) {
		if text, err = gunzip(text); err != nil {
			err = fmt.Errorf("gunzip: %w", err)
		}
	}
	return bytes.TrimPrefix(text, []byte("\uFEFF")), err
}

func gunzip(compressed []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil, err
	}
	return readLimited(r)
}

func readLimited(r io.Reader) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(r, maxSize+1))
	if len(text) > maxSize {
		return nil, errTooLarge
	}
	return text, err
}

func parse(text []byte) (*document, error) {
	if bytes.HasPrefix(text, []byte("\xff\xfe")) || bytes.HasPrefix(text, []byte("\xfe\xff")) {
		return nil, errors.New("the document is UTF-16; save it as UTF-8")
	}
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		var err error
		if text, err = yamlToJSON(text); err != nil {
			return nil, err
		}
	}
	var doc document
	err := decode(text, &doc)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		before := text[:syntax.Offset]
		line, column := bytes.Count(before, []byte("\n"))+1, len(before)-bytes.LastIndexByte(before, '\n')-1
		return nil, fmt.Errorf("line %d, column %d: %w", line, column, err)
	}
	switch {
	case err != nil:
		return nil, err
	case len(doc.Components.Schemas) == 0:
		return nil, errors.New("components.schemas is missing: this is not Intersight's OpenAPI document")
	case len(doc.Paths) == 0:
		return nil, errors.New("paths is missing: this is not Intersight's OpenAPI document")
	}
	return &doc, nil
}

// decode is json.Unmarshal with errors that speak of the document, not of Go.
func decode(text []byte, into any) error {
	err := json.Unmarshal(text, into)
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return err
	case mismatch.Field == "":
		return fmt.Errorf("unexpected %s", mismatch.Value)
	default:
		return fmt.Errorf("%s: unexpected %s", mismatch.Field, mismatch.Value)
	}
}
