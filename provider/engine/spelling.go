package engine

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

var (
	moidPattern = regexp.MustCompile(`^[0-9a-fA-F]{24}$`)
	linkPattern = regexp.MustCompile(`^(?:https?://[^/]+)?/?(?:api/)?v1/([^/]+/[^/]+)/([^/?#]+)/?(?:[?#].*)?$`)
)

// A spelling is how a reference names its target: by Moid, by name or by filter.
type spelling struct {
	// within is the class that the reference allows, and class the concrete one, if it is known.
	within *tables.Class
	class  string
	// One of these is set.
	moid, name, filter string
	// given is the user's text.
	given string
}

// spelling reads a reference, or an embedded object, as Terraform has it.
func (f *field) spelling(reference Values) spelling {
	s := spelling{within: f.target, class: f.targetClass(reference), given: text(reference[moid])}
	value := strings.TrimSpace(s.given)
	if link := linkPattern.FindStringSubmatch(value); link != nil {
		if class, ok := client.ClassAt(link[1]); ok && tables.Find(class).IsA(f.target.Name) {
			s.class = class
			s.moid, _ = url.PathUnescape(link[2])
			return s
		}
	}
	switch {
	case moidPattern.MatchString(value):
		s.moid = strings.ToLower(value)
	case value != "":
		s.name = s.given
	default:
		s.given = text(reference[selector])
		s.filter = strings.TrimPrefix(strings.TrimSpace(s.given), "$filter=")
	}
	return s
}

// targetClass returns the concrete class that a reference points to, or "" if it does not say.
func (f *field) targetClass(reference Values) string {
	if concrete := f.target.Concrete(); len(concrete) == 1 {
		return concrete[0].Name
	}
	for _, given := range []any{reference[objectType], reference[classID]} {
		name := text(given)
		// A well-formed name that the tables lack is a class of a newer Intersight.
		if class := tables.Find(name); class == nil && classPattern.MatchString(name) || class != nil && !class.Abstract && class.IsA(f.target.Name) {
			return name
		}
	}
	return ""
}

var classPattern = regexp.MustCompile(`^[a-z][a-z0-9]*\.[A-Z]\w*$`)

func (s spelling) scope() string { return cmp.Or(s.class, s.within.Name) }

// key identifies a name or a filter among the ones that a resource has resolved.
func (s spelling) key() string { return s.scope() + " " + s.query() }

func (s spelling) query() string {
	switch {
	case s.name != "":
		return client.Eq("Name", s.name)
	case s.moid != "":
		return client.Eq("Moid", s.moid)
	}
	return s.filter
}

func (s spelling) String() string { return fmt.Sprintf("%q", s.given) }

// moidOf returns the Moid that a reference spells out, or stood for at the last apply.
func (r *record) moidOf(f *field, reference Values) string {
	s := f.spelling(reference)
	return cmp.Or(s.moid, r.Resolved[s.key()], s.name)
}
