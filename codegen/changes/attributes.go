package changes

import (
	"fmt"
	"maps"
	"strconv"

	"terraform-provider-intersight/codegen/api"
)

// attributeChanges compares the attributes of a class that has the use both before and after.
func attributeChanges(before, after map[string]*api.Property, u use) []change {
	if u == 0 {
		return nil
	}
	all := maps.Clone(before)
	maps.Copy(all, after)
	var changes []change
	for name := range all {
		d := difference{was: before[name], is: after[name]}
		d.compare(u)
		for _, c := range d.changes {
			changes = append(changes, change{"`" + api.AttributeName(name) + "` " + c.text, c.breaking})
		}
	}
	return changes
}

// A difference collects the changes to one attribute.
type difference struct {
	was, is *api.Property
	changes []change
}

func (d *difference) note(breaking bool, format string, args ...any) {
	d.changes = append(d.changes, change{fmt.Sprintf(format, args...), breaking})
}

func (d *difference) compare(u use) {
	switch {
	case d.is == nil:
		d.note(true, "is removed")
	case d.was == nil && u.has(inResource):
		d.note(true, "is a new nested key, which attribute syntax must spell out")
	case d.was == nil:
		d.note(false, "is new")
	case typeText(d.was) != typeText(d.is):
		d.note(true, "changes type from %s to %s", typeText(d.was), typeText(d.is))
	default:
		d.compareFlag("sensitive", d.was.Secret, d.is.Secret)
		d.compareFlag("deprecated", d.was.Deprecated, d.is.Deprecated)
		if u.has(resource | inResource) {
			d.compareArgument(u)
		}
	}
}

func (d *difference) compareFlag(name string, was, is bool) {
	switch {
	case is && !was:
		d.note(false, "is now %s", name)
	case was && !is:
		d.note(false, "is no longer %s", name)
	}
}

// compareArgument compares what matters only where users can write the attribute.
func (d *difference) compareArgument(u use) {
	d.compareFlag("read-only", d.was.ReadOnly, d.is.ReadOnly)
	if was, is := defaultText(d.was), defaultText(d.is); was != is {
		d.note(true, "changes default from %s to %s", was, is)
	}
	if d.is.ReadOnly {
		return
	}
	d.compareLimits()
	switch {
	case !u.has(updatable | inResource): // any change replaces
	case d.is.CreateOnly && !d.was.CreateOnly:
		d.note(true, "now replaces the object when it changes")
	case d.was.CreateOnly && !d.is.CreateOnly:
		d.note(false, "now changes in place")
	}
}

func typeText(p *api.Property) string {
	text := string(p.Type)
	if p.Type == api.Object {
		text = "`" + p.Class + "`"
	}
	if p.Array {
		return "list of " + text
	}
	return text
}

// defaultText is the default in the provider's schema, where a read-only attribute has none.
func defaultText(p *api.Property) string {
	switch {
	case p.Default == nil || p.ReadOnly:
		return "none"
	case p.Type == api.String:
		return strconv.Quote(*p.Default)
	default:
		return *p.Default
	}
}
