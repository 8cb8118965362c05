// Package changes says what a new API description means to the provider's users.
package changes

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"terraform-provider-intersight/codegen/api"
)

// A Report holds one changelog line for each change.
type Report struct {
	// Breaking changes can fail a working configuration, or change its plan.
	Breaking []string
	Other    []string
}

// String returns the report as Markdown.
func (r Report) String() string {
	var sections []string
	for title, lines := range api.Sorted(map[string][]string{"Breaking changes": r.Breaking, "Changes": r.Other}) {
		if len(lines) > 0 {
			sections = append(sections, fmt.Sprintf("### %s\n\n- %s\n", title, strings.Join(lines, "\n- ")))
		}
	}
	if len(sections) == 0 {
		return "Nothing changes for users.\n"
	}
	return strings.Join(sections, "\n")
}

type change struct {
	text     string
	breaking bool
}

// Compare reports the differences between two refined descriptions.
func Compare(before, after api.Description) Report {
	usedBefore, usedAfter := uses(before), uses(after)
	classes := maps.Clone(usedBefore)
	maps.Copy(classes, usedAfter)
	// A change to a base class shows in many types, and gets one line.
	subjects := map[change][]string{}
	var report Report
	for class := range api.Sorted(classes) {
		was, is := usedBefore[class], usedAfter[class]
		subject := subject(class, was|is)
		for _, c := range typeChanges(was, is) {
			report.add(c, subject)
		}
		for _, c := range attributeChanges(attributes(before, class), attributes(after, class), was&is) {
			subjects[c] = append(subjects[c], subject)
		}
	}
	for c, names := range subjects {
		report.add(c, enumerate(names))
	}
	slices.Sort(report.Breaking)
	slices.Sort(report.Other)
	return report
}

func (r *Report) add(c change, subject string) {
	line := subject + ": " + c.text + "."
	if c.breaking {
		r.Breaking = append(r.Breaking, line)
	} else {
		r.Other = append(r.Other, line)
	}
}

func subject(class string, u use) string {
	if u.has(resource | dataSource) {
		return "`" + api.TypeName(class) + "`"
	}
	return "nested `" + class + "`"
}

func enumerate(names []string) string {
	const most = 12
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}

func typeChanges(was, is use) []change {
	var changes []change
	for name, kind := range api.Sorted(map[string]use{"resource": resource, "data source": dataSource}) {
		switch {
		case was.has(kind) && !is.has(kind):
			changes = append(changes, change{"the " + name + " is removed", true})
		case !was.has(kind) && is.has(kind):
			changes = append(changes, change{"new " + name, false})
		}
	}
	switch {
	case !(was & is).has(resource):
	case was.has(updatable) && !is.has(updatable):
		changes = append(changes, change{"any change now replaces the object", true})
	case !was.has(updatable) && is.has(updatable):
		changes = append(changes, change{"changes are now made in place", false})
	}
	return changes
}
