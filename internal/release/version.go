package release

import (
	"fmt"
	"slices"
)

// A Version is a major, a minor and a patch number.
type Version [3]uint

// DefaultVersion is above all of upstream's, and within the constraints that
// modules put on it, such as "~> 1.0.28" and ">= 1.0.74, < 2.0.0".
var DefaultVersion = Version{1, 0, 1000}

// ParseVersion reads a version such as "1.0.77".
func ParseVersion(text string) (Version, error) {
	var v Version
	if _, err := fmt.Sscanf(text, "%d.%d.%d", &v[0], &v[1], &v[2]); err != nil || v.String() != text {
		return Version{}, fmt.Errorf("%q is not a version such as 1.0.77", text)
	}
	return v, nil
}

func (v Version) String() string { return fmt.Sprintf("%d.%d.%d", v[0], v[1], v[2]) }

func (v Version) compare(other Version) int { return slices.Compare(v[:], other[:]) }

func (v Version) next() Version { return Version{v[0], v[1], v[2] + 1} }
