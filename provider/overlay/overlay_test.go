package overlay

import (
	"slices"
	"strings"
	"testing"

	"terraform-provider-intersight/provider/tables"
)

// A name that the API has lost would switch its overlay off without a word.
func TestOverlaysNameExistingThings(t *testing.T) {
	classes := []string{workflowClass, firmwarePolicy, "bulk.Result", "bulk.RestSubRequest", "motemplate.ActionEntry", "motemplate.ActionParam"}
	properties := []string{
		switchProfile + ".SwitchClusterProfile", switchProfile + ".SwitchId", switchTemplate + ".SwitchClusterProfileTemplate",
		"fabric.Vlan.VlanId", "fabric.Vlan.EthNetworkPolicy", firmwarePolicy + ".Profiles", "workflow.TaskInfo.WorkflowInfo",
	}
	qualify := func(class string, names ...[]string) {
		for _, name := range slices.Concat(names...) {
			properties = append(properties, class+"."+name)
		}
	}

	for i, o := range All().Classes {
		classes = append(classes, o.On...)
		if o.Where != nil && !slices.ContainsFunc(tables.All(), o.Where) {
			t.Errorf("class overlay %d selects no class", i)
		}
	}
	for i, o := range All().Properties {
		properties = append(properties, o.On...)
		if o.Target != "" {
			classes = append(classes, o.Target)
		}
		if o.Where != nil && !anyProperty(o.Where) {
			t.Errorf("property overlay %d selects no property", i)
		}
	}
	for _, f := range families {
		classes = append(classes, f.template, f.instance)
		qualify(f.template, f.handedDown())
		qualify(f.instance, f.owned, f.overridable, f.late)
		if f.isInterface() {
			qualify(f.instance, []string{f.copyOf, "Placement", "OverriddenList", "TemplateActions"})
		}
	}

	for _, name := range classes {
		if tables.Find(name) == nil {
			t.Errorf("there is no class %s", name)
		}
	}
	for _, name := range properties {
		if dot := strings.LastIndex(name, "."); tables.Find(name[:dot]).Property(name[dot+1:]) == nil {
			t.Errorf("there is no property %s", name)
		}
	}
	for _, name := range slices.Concat(assignments, associations, workflowLinks) {
		if !anyProperty(func(p *tables.Property) bool { return p.Name == name }) {
			t.Errorf("no class has a property %s", name)
		}
	}
}

func anyProperty(test func(*tables.Property) bool) bool {
	return slices.ContainsFunc(tables.All(), func(class *tables.Class) bool { return slices.ContainsFunc(class.Properties(), test) })
}
