package overlay

import (
	"context"
	"errors"
	"slices"

	"terraform-provider-intersight/client"
)

// A switch cluster template holds no policies itself: its two switch templates
// do, and each is merged with the cluster's switch profile for the same fabric.

func switchTemplatesOf(ctx context.Context, api *client.Client, cluster string) ([]client.Document, error) {
	class := familyOfInstance(switchProfile).template
	return api.List(ctx, class, client.Query{Filter: client.Eq("SwitchClusterProfileTemplate.Moid", cluster)})
}

// attachSwitches attaches a cluster's switch profiles, deriving those that it lacks.
func attachSwitches(ctx context.Context, api *client.Client, template, cluster client.Document) error {
	templates, templatesErr := switchTemplatesOf(ctx, api, moidOf(template))
	switches, switchesErr := switchesOf(ctx, api, moidOf(cluster))
	if err := errors.Join(templatesErr, switchesErr); err != nil {
		return err
	}
	for _, switchTemplate := range templates {
		i := slices.IndexFunc(switches, func(child client.Document) bool {
			return moidOf(child["SrcTemplate"]) == moidOf(switchTemplate) || sideOf(child) == sideOf(switchTemplate)
		})
		var child client.Document
		var err error
		if i >= 0 {
			child = switches[i]
		} else if len(switches) >= len(templates) {
			continue // they are the user's own, and say nothing of their fabric
		} else if child, err = deriveSwitch(ctx, api, switchTemplate, cluster); err != nil {
			return err
		}
		if err := familyOfInstance(switchProfile).attach(ctx, api, switchTemplate, child); err != nil {
			return err
		}
	}
	return nil
}

func deriveSwitch(ctx context.Context, api *client.Client, template, cluster client.Document) (client.Document, error) {
	body := client.Document{
		"ClassId": switchProfile, "ObjectType": switchProfile,
		"Name": derivedSwitchName(cluster, sideOf(template)), "SwitchClusterProfile": referenceTo(cluster),
	}
	for _, name := range []string{"SwitchId", "TargetPlatform"} {
		if text(template[name]) != "" {
			body[name] = template[name]
		}
	}
	return api.Create(ctx, switchProfile, body)
}

func detachSwitches(ctx context.Context, api *client.Client, cluster string) error {
	switches, err := switchesOf(ctx, api, cluster)
	switches = slices.DeleteFunc(switches, func(child client.Document) bool { return moidOf(child["SrcTemplate"]) == "" })
	return errors.Join(err, updateAll(ctx, api, switches, slices.Repeat([]client.Document{detachment()}, len(switches))))
}
