package overlay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"terraform-provider-intersight/client"
)

// A switch cluster template holds no policies itself: its two switch templates
// do, and each is merged with the cluster's switch profile for the same fabric.

// A switchPair is a switch template with its profile in a cluster, which is nil if that is yet to be derived.
type switchPair struct{ template, profile client.Document }

func pairSwitches(ctx context.Context, api *client.Client, template, cluster client.Document) ([]switchPair, error) {
	templates, templatesErr := api.List(ctx, switchTemplate, client.Query{Filter: client.Eq("SwitchClusterProfileTemplate.Moid", moidOf(template))})
	switches, switchesErr := switchesOf(ctx, api, moidOf(cluster))
	if err := errors.Join(templatesErr, switchesErr); err != nil {
		return nil, err
	}
	// Switch profiles that match no template are the user's own, and leave no room for more.
	room := len(switches) < len(templates)
	var pairs []switchPair
	for _, t := range templates {
		i := slices.IndexFunc(switches, func(child client.Document) bool { return linkOf(child) == moidOf(t) })
		if i < 0 {
			i = slices.IndexFunc(switches, func(child client.Document) bool {
				return sideOf(child) == sideOf(t) && !holds(listOf(templates...), linkOf(child))
			})
		}
		if i >= 0 {
			pairs, switches = append(pairs, switchPair{t, switches[i]}), slices.Delete(switches, i, i+1)
		} else if room {
			pairs = append(pairs, switchPair{template: t})
		}
	}
	return pairs, nil
}

// attachSwitches attaches a cluster's switch profiles, deriving those that it lacks.
func attachSwitches(ctx context.Context, api *client.Client, template, cluster client.Document, always bool) error {
	pairs, err := pairSwitches(ctx, api, template, cluster)
	for _, pair := range pairs {
		if pair.profile == nil {
			pair.profile, err = deriveSwitch(ctx, api, pair.template, cluster)
		}
		if err == nil {
			err = familyOfInstance(switchProfile).attach(ctx, api, pair.template, pair.profile, always)
		}
		if err != nil {
			return fmt.Errorf("deriving from %s: %w", describe(pair.template), err)
		}
	}
	return err
}

func deriveSwitch(ctx context.Context, api *client.Client, template, cluster client.Document) (client.Document, error) {
	body := typed(switchProfile, client.Document{"Name": derivedSwitchName(cluster, template), "SwitchClusterProfile": referenceTo(cluster)})
	for _, name := range []string{"SwitchId", "TargetPlatform"} {
		if !isEmpty(template[name]) {
			body[name] = template[name]
		}
	}
	return api.Create(ctx, switchProfile, body)
}

func switchDrift(ctx context.Context, api *client.Client, read reader, template, cluster client.Document) ([]string, error) {
	pairs, err := pairSwitches(ctx, api, template, cluster)
	var found []string
	for _, pair := range pairs {
		if pair.profile == nil {
			found = append(found, "no switch profile is derived from "+describe(pair.template))
		} else if linkOf(pair.profile) == moidOf(pair.template) {
			differences, err := familyOfInstance(switchProfile).differences(ctx, read, pair.template, pair.profile)
			if err != nil {
				return nil, err
			}
			for _, difference := range differences {
				found = append(found, fmt.Sprintf("%s: %s", pair.profile["Name"], difference))
			}
		}
	}
	return found, err
}

// derivedSwitchName returns the name of the cluster's switch profile on the same side as the object.
func derivedSwitchName(cluster, doc client.Document) string {
	return text(cluster["Name"]) + "-" + sideOf(doc)
}

// sideOf returns which fabric a switch profile or template is for. Older ones say it only in their name.
func sideOf(doc client.Document) string {
	name := cmp.Or(text(doc["Name"]), "A")
	return cmp.Or(switchID(doc), strings.ToUpper(name[len(name)-1:]))
}
