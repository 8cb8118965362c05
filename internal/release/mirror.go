package release

import (
	"errors"
	"os"
	"path/filepath"
)

// A Mirror is a directory of providers, filed by address.
type Mirror string

// folders returns where the provider belongs. "CiscoDevNet/intersight" has one
// registry host in Terraform and another in OpenTofu.
func (m Mirror) folders() []string {
	return []string{
		filepath.Join(string(m), "registry.terraform.io", "ciscodevnet", "intersight"),
		filepath.Join(string(m), "registry.opentofu.org", "ciscodevnet", "intersight"),
	}
}

// binaries returns where an unpacked version for this machine belongs.
func (m Mirror) binaries(version Version) []string {
	paths := m.folders()
	for i, folder := range paths {
		paths[i] = filepath.Join(folder, version.String(), Host.String(), Host.binaryName(version))
	}
	return paths
}

// Put files any provider's binary for this machine as that version.
func (m Mirror) Put(version Version, binary []byte) error {
	for _, path := range m.binaries(version) {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		// A binary that is running can be renamed over, but not written to.
		partial := filepath.Join(filepath.Dir(path), ".partial")
		if err := os.WriteFile(partial, binary, 0o755); err != nil {
			return errors.Join(err, os.RemoveAll(partial))
		}
		if err := os.Rename(partial, path); err != nil {
			return errors.Join(err, os.Remove(partial))
		}
	}
	return nil
}
