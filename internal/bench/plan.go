package main

import (
	"regexp"
	"slices"
	"strings"
)

// changes are what a plan would do, each an address and then an action or the attribute to update.
type changes []string

var (
	resourceHeading = regexp.MustCompile(`^  # (.+?) (?:will be|must be|is tainted, so must be) (\w+)`)
	// A resource's own attributes are indented by six, and nested ones by more.
	ownAttribute = regexp.MustCompile(`^ {6}[-+~] (\w+)`)
	// A changed value is any marked line, but for one that opens something with a change inside.
	changedValue = regexp.MustCompile(`^ {6,}([-+] |~ .*[^\[{(\n]\n)`)
)

// marksOnly precedes a value that only gains or loses its sensitivity. Terraform
// writes that to the state without calling the provider.
const marksOnly = "The value is unchanged."

// parsePlan reads the text, since `show -json` would load upstream's schema once more.
func parsePlan(output string) changes {
	var found changes
	var updating, attribute, previous string
	_, actions, _ := strings.Cut(output, "will perform the following actions")
	actions, _, _ = strings.Cut(actions, "\nPlan: ")
	for line := range strings.Lines(actions) {
		if own := ownAttribute.FindStringSubmatch(line); own != nil {
			attribute = own[1]
		}
		switch heading := resourceHeading.FindStringSubmatch(line); {
		case heading != nil && heading[2] == "updated":
			updating = heading[1]
		case heading != nil:
			updating, found = "", append(found, heading[1]+" "+heading[2])
		case updating != "" && changedValue.MatchString(line) && !strings.Contains(previous, marksOnly):
			found = append(found, updating+" "+attribute)
		}
		previous = line
	}
	return slices.Compact(found)
}

func (c changes) without(others changes) changes {
	return slices.DeleteFunc(slices.Clone(c), func(change string) bool { return slices.Contains(others, change) })
}

func (c changes) actions() changes {
	return slices.DeleteFunc(slices.Clone(c), func(change string) bool { return !strings.HasSuffix(change, " action") })
}

func (c changes) String() string { return strings.Join(c, ", ") }
