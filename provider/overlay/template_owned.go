package overlay

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// leaveOwned takes the template's values out of the write. It marks those that
// the instance may override, and refuses the others if they contradict the template.
func (d *derivation) leaveOwned() error {
	held := overridesOf(d.call.Object)
	switch list, sent := d.call.Body["OverriddenList"]; {
	case sent:
		d.overrides, d.stale = texts(list), true
	case !d.links || d.allowsOverrides():
		d.overrides = slices.Clone(held)
	}
	for _, name := range overridesIn(d.actions) {
		d.override(name)
	}
	var failures []error
	for _, name := range d.owned {
		failures = append(failures, d.leave(name))
	}
	if d.isInterface() {
		failures = append(failures, d.leaveSide())
	}
	if !slices.Equal(d.overrides, held) || d.links && len(d.overrides) > 0 {
		d.call.Body["OverriddenList"] = listOf(d.overrides...)
	}
	return errors.Join(failures...)
}

func (d *derivation) leave(name string) error {
	call, p := d.call, d.property(name)
	value, sent := call.Body[name]
	if !sent && d.attaches && call.Configured(p.Attribute) {
		value = call.Document(call.Planned)[name]
	}
	switch {
	case isEmpty(value):
		if delete(call.Body, name); sent {
			d.release(name)
		}
		return nil
	case slices.Contains(d.overrides, name):
		return nil
	case d.allowsOverrides() && slices.Contains(d.overridable, name):
		d.override(name)
		return nil
	}
	if differences := compare(p, d.source[name], value, d.overrides); len(differences) > 0 {
		return d.contradiction(p.Attribute, differences)
	}
	d.stale = d.stale || len(compare(p, d.source[name], call.Object[name], d.overrides)) > 0
	// A bucket may hold policies of overridden classes.
	if name != policyBucket || len(d.overrides) == 0 {
		delete(call.Body, name)
	}
	return nil
}

func (d *derivation) allowsOverrides() bool { return d.source["EnableOverride"] == true }

func (d *derivation) override(name string) {
	if !slices.Contains(d.overrides, name) {
		d.overrides = append(d.overrides, name)
	}
}

// release gives an overridden value back to the template.
func (d *derivation) release(name string) {
	if slices.Contains(d.overrides, name) {
		d.overrides, d.stale = those(d.overrides, noneOf(name)), true
	}
}

func (d *derivation) contradiction(attribute string, differences []string) error {
	return fmt.Errorf("%s belongs to the template %q and contradicts it: %s. Remove it here, change the template, or remove src_template",
		attribute, d.source["Name"], strings.Join(differences, "; "))
}
