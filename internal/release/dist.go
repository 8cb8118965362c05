package release

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/mod/sumdb/dirhash"
)

// A Dist is the content of a release.
type Dist struct {
	Version   Version
	Platforms []Platform
	Manifest  []byte // the registry's
	Licence   []byte
}

// An archive is an entry of the network mirror protocol.
type archive struct {
	URL    string   `json:"url"`
	Hashes []string `json:"hashes"`
}

// Pack writes a release in the packed layout, which serves as a filesystem mirror
// and as a network mirror. Versions that the mirror has stay in its index.
func (m Mirror) Pack(ctx context.Context, d Dist) error {
	files, err := d.files(ctx)
	if err != nil {
		return err
	}
	for _, folder := range m.folders() {
		if err := d.write(folder, files); err != nil {
			return err
		}
	}
	return nil
}

// files returns the release's files by name.
func (d Dist) files(ctx context.Context) (map[string][]byte, error) {
	files := map[string][]byte{releaseFile(d.Version, "manifest.json"): d.Manifest}
	archives := map[string]archive{}
	for _, platform := range d.Platforms {
		binary, err := compile(ctx, platform, d.Version)
		if err != nil {
			return nil, err
		}
		name, inner := platform.archiveName(d.Version), platform.binaryName(d.Version)
		hash, err := dirhash.Hash1([]string{inner}, func(string) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(binary)), nil })
		if err != nil {
			return nil, err
		}
		archives[platform.String()] = archive{URL: name, Hashes: []string{hash}}
		if files[name], err = zipped(inner, binary); err != nil {
			return nil, err
		}
	}
	files[releaseFile(d.Version, "SHA256SUMS")] = checksums(files)
	files["LICENSE"] = d.Licence
	listing, err := json.MarshalIndent(map[string]any{"archives": archives}, "", "  ")
	files[d.Version.String()+".json"] = listing
	return files, err
}

func (d Dist) write(folder string, files map[string][]byte) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	// An earlier run may have built this version for other platforms, from other source.
	for _, platform := range Platforms {
		if err := os.RemoveAll(filepath.Join(folder, platform.archiveName(d.Version))); err != nil {
			return err
		}
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o644); err != nil {
			return err
		}
	}
	return writeIndex(folder)
}

// writeIndex lists the versions that have a listing in the folder.
func writeIndex(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	versions := map[string]struct{}{}
	for _, entry := range entries {
		name, isJSON := strings.CutSuffix(entry.Name(), ".json")
		if _, err := ParseVersion(name); isJSON && err == nil {
			versions[name] = struct{}{}
		}
	}
	index, err := json.MarshalIndent(map[string]any{"versions": versions}, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "index.json"), index, 0o644)
}

// zipped holds the binary alone, so that it has the same lock file hash as an
// installed one, and a fixed time, so that it is reproducible.
func zipped(name string, binary []byte) ([]byte, error) {
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
	header.SetMode(0o755)
	var content bytes.Buffer
	writer := zip.NewWriter(&content)
	entry, err := writer.CreateHeader(header)
	if err != nil {
		return nil, err
	}
	_, err = entry.Write(binary)
	err = errors.Join(err, writer.Close())
	return content.Bytes(), err
}

func checksums(files map[string][]byte) (sums []byte) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(files[name]), name)
	}
	return sums
}
