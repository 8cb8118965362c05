package client

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// Document is a JSON object. Numbers that were read are json.Number, so large
// integers stay exact.
type Document = map[string]any

const maxDepth = 200

var errTooDeep = fmt.Errorf("the JSON is nested deeper than the limit of %d levels", maxDepth)

// ParseJSON parses one JSON value, with exact numbers. Its errors give a
// position and never the text, which may hold a secret.
func ParseJSON(text []byte) (any, error) {
	if tooDeep(text) {
		return nil, errTooDeep
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	var value any
	if err := decoder.Decode(&value); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return nil, fmt.Errorf("invalid JSON at byte %d", syntax.Offset)
		}
		return nil, errors.New("invalid JSON: it ends too soon")
	}
	if end := decoder.InputOffset(); len(bytes.TrimSpace(text[end:])) > 0 {
		return nil, fmt.Errorf("invalid JSON: more text follows the value that ends at byte %d", end)
	}
	return value, nil
}

func tooDeep(text []byte) bool {
	depth, quoted := 0, false
	for i := 0; i < len(text) && depth <= maxDepth; i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case c == '\\':
			i++
		case quoted:
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			depth--
		}
	}
	return depth > maxDepth
}

// Decode turns a document into a typed model, such as [NtpPolicy].
func Decode[T any](document Document) (T, error) {
	var model T
	content, err := encode(document)
	if err != nil {
		return model, err
	}
	decoder := json.NewDecoder(content)
	decoder.UseNumber()
	if err := decoder.Decode(&model); err != nil {
		return model, fmt.Errorf("decoding %T: %w", model, err)
	}
	return model, nil
}

func encode(document Document) (*bytes.Reader, error) {
	if document == nil {
		document = Document{}
	}
	text, err := json.Marshal(document)
	if err != nil {
		return nil, fmt.Errorf("encoding JSON: %w", err)
	}
	return bytes.NewReader(text), nil
}
