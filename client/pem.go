package client

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A block is one BEGIN to END section of PEM text.
type block struct {
	label     string
	der       []byte // nil if the base64 is damaged
	encrypted bool
}

// loadPEM reads the blocks of a setting that is PEM text or the path of a file.
// encoding/pem will not do: text that has been through an environment variable
// or a web form has lost its line breaks, or has them as spaces or \n.
func loadPEM(setting string) ([]block, error) {
	text := setting
	if !strings.Contains(setting, "--BEGIN") {
		var err error
		if text, err = readFile(setting); err != nil {
			return nil, err
		}
	}
	text = regexp.MustCompile(`\\+[nrt]`).ReplaceAllString(text, " ")
	text = strings.Join(strings.Fields(text), "")

	var blocks []block
	for _, match := range regexp.MustCompile(`-BEGIN([A-Z0-9]+)-+(.*?)-+END[A-Z0-9]*-`).FindAllStringSubmatch(text, -1) {
		label, content := match[1], match[2]
		found := block{label: label, encrypted: strings.Contains(label, "ENCRYPTED") || strings.Contains(content, ",ENCRYPTED")}
		if der, err := base64.StdEncoding.DecodeString(content); err == nil {
			found.der = der
		}
		blocks = append(blocks, found)
	}
	switch {
	case len(blocks) > 0:
		return blocks, nil
	case text == "":
		return nil, errors.New("the file is empty")
	case strings.Contains(text, "-BEGIN"):
		return nil, errors.New("the PEM text is cut short: it has no -----END line")
	}
	return nil, errors.New("the file is not PEM: it has no -----BEGIN line")
}

func readFile(path string) (string, error) {
	if rest, ok := strings.CutPrefix(filepath.ToSlash(path), "~/"); ok {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", fmt.Errorf("expanding ~: %w", err)
		}
		path = filepath.Join(home, rest)
	}
	data, err := os.ReadFile(path)
	if failed, ok := errors.AsType[*fs.PathError](err); ok && mayBeKey(path) {
		return "", fmt.Errorf("the value has no -----BEGIN line, and cannot be read as a file: %w", failed.Err)
	}
	if err != nil {
		return "", err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(data), err
}

// mayBeKey reports whether a supposed path could be a key without its BEGIN
// line, and so must not be shown. Base64 has no dots.
func mayBeKey(path string) bool {
	return len(path) > 255 || strings.Contains(path, "\n") || len(path) >= 32 && !strings.Contains(path, ".")
}
