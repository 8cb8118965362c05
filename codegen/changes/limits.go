package changes

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// The direction in which a bound gets tighter.
const (
	lower = +1
	upper = -1
)

func (d *difference) compareLimits() {
	d.compareBound("minimum", lower, d.was.Minimum, d.is.Minimum)
	d.compareBound("maximum", upper, d.was.Maximum, d.is.Maximum)
	d.compareBound("minimum length", lower, count(d.was.MinLength), count(d.is.MinLength))
	d.compareBound("maximum length", upper, count(d.was.MaxLength), count(d.is.MaxLength))
	d.compareBound("minimum number of items", lower, count(d.was.MinItems), count(d.is.MinItems))
	d.compareBound("maximum number of items", upper, count(d.was.MaxItems), count(d.is.MaxItems))
	d.comparePattern()
	d.compareEnum()
}

// compareBound compares decimal numbers, of which "" is no bound.
func (d *difference) compareBound(name string, tighter int, was, is string) {
	if was == is {
		return
	}
	before, wasBound := new(big.Rat).SetString(was)
	after, isBound := new(big.Rat).SetString(is)
	breaking := isBound && (!wasBound || after.Cmp(before) == tighter)
	d.note(breaking, "changes %s from %s to %s", name, cmp.Or(was, "none"), cmp.Or(is, "none"))
}

func count(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// comparePattern takes any new pattern as tighter, since it cannot tell.
func (d *difference) comparePattern() {
	plain := strings.NewReplacer(`\\`, `\\`, `\/`, `/`) // documents differ in whether they escape a slash
	switch {
	case plain.Replace(d.was.Pattern) == plain.Replace(d.is.Pattern):
	case d.is.Pattern == "":
		d.note(false, "no longer has to match a pattern")
	default:
		d.note(true, "must now match `%s`", d.is.Pattern)
	}
}

func (d *difference) compareEnum() {
	was, is := d.was.Enum, d.is.Enum
	switch {
	case len(was) == 0 && len(is) > 0:
		d.note(true, "now accepts only %s", missing(is, nil))
	case len(was) > 0 && len(is) == 0:
		d.note(false, "is no longer limited to a list of values")
	default:
		if removed := missing(was, is); removed != "" {
			d.note(true, "no longer accepts %s", removed)
		}
		if added := missing(is, was); added != "" {
			d.note(false, "also accepts %s", added)
		}
	}
}

// missing lists the members that the other enum lacks.
func missing(members, other []string) string {
	var quoted []string
	for _, member := range members {
		if !slices.Contains(other, member) {
			quoted = append(quoted, strconv.Quote(member))
		}
	}
	return enumerate(quoted)
}
