package release

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
)

// A Platform is a target of the Go compiler.
type Platform struct{ OS, Arch string }

// Host is this machine's platform.
var Host = Platform{runtime.GOOS, runtime.GOARCH}

// Platforms are those of a full release.
var Platforms = []Platform{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

// ParsePlatforms reads a list such as "linux_amd64,darwin_arm64".
func ParsePlatforms(list string) ([]Platform, error) {
	var chosen []Platform
	for name := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		i := slices.IndexFunc(Platforms, func(p Platform) bool { return p.String() == name })
		if i < 0 {
			return nil, fmt.Errorf("%q is not one of %v", name, Platforms)
		}
		chosen = append(chosen, Platforms[i])
	}
	if len(chosen) == 0 {
		return nil, fmt.Errorf("name one or more of %v", Platforms)
	}
	return chosen, nil
}

func (p Platform) String() string { return p.OS + "_" + p.Arch }

// Executable returns the file name of a program on the platform.
func (p Platform) Executable(program string) string {
	if p.OS == "windows" {
		return program + ".exe"
	}
	return program
}

// binaryName is what the provider is called inside a package.
func (p Platform) binaryName(version Version) string {
	return p.Executable(Name + "_v" + version.String())
}

func (p Platform) archiveName(version Version) string {
	return releaseFile(version, p.String()+".zip")
}

// releaseFile names a file as the registry expects.
func releaseFile(version Version, suffix string) string {
	return Name + "_" + version.String() + "_" + suffix
}
