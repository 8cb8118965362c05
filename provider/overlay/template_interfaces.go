package overlay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
)

// The server attaches a vNIC or a vHBA on request, and keeps its template's SwitchId inside its Placement.

const placementSide = "Placement.SwitchId"

// A side that is not configured is the template's.
var inheritedSide = engine.PropertyOverlay{
	On:     []string{"vnic.PlacementSettings.SwitchId"},
	Chosen: chosenWhen(func(written, _ client.VnicPlacementSettings) bool { return written.SwitchId == "" }),
}

// switchID returns the fabric that an object says it is on, or "".
func switchID(doc any) string {
	if id := text(object(doc)["SwitchId"]); id != "None" {
		return id
	}
	return ""
}

func compareSides(template, instance client.Document) []string {
	want, have := switchID(template), switchID(instance["Placement"])
	if want == "" || have == "" || want == have {
		return nil
	}
	return []string{fmt.Sprintf("placement.switch_id is %q, and %q in the template", have, want)}
}

// leaveSide treats the side like any value of the template's, but a placement is sent whole.
func (d *derivation) leaveSide() error {
	placement := object(d.call.Body["Placement"])
	if placement == nil || switchID(d.source) == "" {
		return nil
	}
	differences := compareSides(d.source, d.call.Body)
	switch {
	case switchID(placement) == "":
		if placement["SwitchId"] != nil {
			d.release(placementSide)
		}
		if placement["SwitchId"] = switchID(d.source); !d.links {
			placement["SwitchId"] = cmp.Or(switchID(d.call.Object["Placement"]), switchID(d.source))
		}
	case d.allowsOverrides():
		d.override(placementSide)
	case len(differences) > 0 && !slices.Contains(d.overrides, placementSide):
		return d.contradiction("placement.switch_id", differences)
	}
	return nil
}

func attachment(overrides []string) client.Document {
	entry := typed("motemplate.ActionEntry", client.Document{"Type": "Attach"})
	if len(overrides) > 0 {
		entry["Params"] = listOf(typed("motemplate.ActionParam", client.Document{"Name": "OverriddenList", "Value": strings.Join(overrides, ",")}))
	}
	return entry
}

// overridesIn returns what the user's own template actions list as overridden.
func overridesIn(actions []client.Document) []string {
	var names []string
	for _, entry := range actions {
		for _, param := range objects(entry["Params"]) {
			if param["Name"] == "OverriddenList" {
				names = append(names, strings.Fields(strings.ReplaceAll(text(param["Value"]), ",", " "))...)
			}
		}
	}
	return names
}
