package release

import (
	"bytes"
	"context"
	"debug/buildinfo"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// UserMirror returns the directory that Terraform and OpenTofu search with no CLI
// configuration. They ask no registry about a provider that they find there.
func UserMirror() (Mirror, error) {
	if Host.OS == "windows" {
		dir, err := os.UserConfigDir()
		return Mirror(filepath.Join(dir, "terraform.d", "plugins")), err
	}
	home, err := os.UserHomeDir()
	return Mirror(filepath.Join(home, ".terraform.d", "plugins")), err
}

// Install adds the provider as the newest version in the mirror, and returns
// that. Lock files refuse other bytes under a version that they know, even with
// -upgrade, so a build that differs from the last takes the next number.
func (m Mirror) Install(ctx context.Context) (Version, error) {
	version := slices.MaxFunc(append(m.installed(), DefaultVersion), Version.compare)
	binary, err := compile(ctx, Host, version)
	if err != nil {
		return version, err
	}
	if m.differs(version, binary) {
		version = version.next()
		return version, m.InstallAs(ctx, version)
	}
	return version, m.replace(version, binary)
}

// InstallAs adds the provider as that version, in place of any earlier build of it.
func (m Mirror) InstallAs(ctx context.Context, version Version) error {
	binary, err := compile(ctx, Host, version)
	if err != nil {
		return err
	}
	return m.replace(version, binary)
}

// Uninstall removes every version that is this provider, and returns them.
func (m Mirror) Uninstall() ([]Version, error) {
	versions := m.installed()
	for _, version := range versions {
		for _, path := range m.binaries(version) {
			if !isOurs(path) {
				continue
			}
			if err := os.Remove(path); err != nil {
				return nil, err
			}
			// Only an empty directory can be removed.
			dir := filepath.Dir(path)
			for dir != filepath.Clean(string(m)) && os.Remove(dir) == nil {
				dir = filepath.Dir(dir)
			}
		}
	}
	return versions, nil
}

// replace refuses to cover a package of that version that came from elsewhere.
func (m Mirror) replace(version Version, binary []byte) error {
	for _, path := range m.binaries(version) {
		dir := filepath.Dir(path)
		entries, _ := os.ReadDir(dir) // there is none for a new version
		for _, entry := range entries {
			if other := filepath.Join(dir, entry.Name()); strings.HasPrefix(entry.Name(), Name) && !isOurs(other) {
				return inTheWay(other)
			}
		}
	}
	for _, folder := range m.folders() {
		archive := filepath.Join(folder, Host.archiveName(version))
		if _, err := os.Stat(archive); err == nil {
			return inTheWay(archive)
		}
	}
	return m.Put(version, binary)
}

func inTheWay(path string) error {
	return fmt.Errorf("%s has that version and was not installed from here; move it away, or choose another version", path)
}

func (m Mirror) differs(version Version, binary []byte) bool {
	return slices.ContainsFunc(m.binaries(version), func(path string) bool {
		present, err := os.ReadFile(path)
		return err == nil && !bytes.Equal(present, binary)
	})
}

// installed returns the versions that are this provider, in order.
func (m Mirror) installed() []Version {
	var versions []Version
	for _, folder := range m.folders() {
		entries, _ := os.ReadDir(folder) // there is none before the first install
		for _, entry := range entries {
			if version, err := ParseVersion(entry.Name()); err == nil && slices.ContainsFunc(m.binaries(version), isOurs) {
				versions = append(versions, version)
			}
		}
	}
	slices.SortFunc(versions, Version.compare)
	return slices.Compact(versions)
}

// isOurs goes by the Go module inside a binary, since upstream's has the same file name.
func isOurs(path string) bool {
	info, err := buildinfo.ReadFile(path)
	return err == nil && info.Main.Path == Name
}
