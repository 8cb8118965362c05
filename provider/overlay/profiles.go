package overlay

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

const (
	clusterProfile = "fabric.SwitchClusterProfile"
	switchProfile  = "fabric.SwitchProfile"
)

// Widely used modules declare one profile as two or three resources: one to
// reserve identities, one to configure, one to deploy.
var sharedProfiles = engine.ClassOverlay{Where: isProfile, Traits: engine.Shared}

func isProfile(class *tables.Class) bool {
	return class.IsA("policy.AbstractProfile") && !strings.HasSuffix(class.Name, "Template")
}

// A switch profile has no organization, so the server does not take a second
// create as an update. It is known by its name in its cluster, or as the one
// that was derived for its switch along with the cluster.
var switchProfileTakeover = engine.ClassOverlay{
	On: []string{switchProfile},
	Write: func(ctx context.Context, call *engine.Call, next engine.Step) error {
		clusterMoid := moidOf(call.Body["SwitchClusterProfile"])
		if !call.Creating() || clusterMoid == "" {
			return next(ctx)
		}
		defer call.Session().Lock(switchProfile + " " + clusterMoid + " " + text(call.Body["Name"]))()
		siblings, err := switchesOf(ctx, call.Client(), clusterMoid)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(siblings, func(sibling client.Document) bool { return sibling["Name"] == call.Body["Name"] })
		if i < 0 && len(siblings) > 0 {
			if i, err = derivedSwitch(ctx, call, clusterMoid, siblings); err != nil {
				return err
			}
		}
		if i >= 0 {
			call.TakeOver(siblings[i])
		}
		return next(ctx)
	},
}

func derivedSwitch(ctx context.Context, call *engine.Call, clusterMoid string, siblings []client.Document) (int, error) {
	cluster, err := call.Client().Get(ctx, clusterProfile, clusterMoid)
	if err != nil || cluster["SrcTemplate"] == nil {
		return -1, err
	}
	return slices.IndexFunc(siblings, func(sibling client.Document) bool {
		sameTemplate := call.Body["SrcTemplate"] != nil && moidOf(call.Body["SrcTemplate"]) == moidOf(sibling["SrcTemplate"])
		return sibling["Name"] == derivedSwitchName(cluster, sideOf(sibling)) && (sameTemplate || sideOf(call.Body) == sideOf(sibling))
	}), nil
}

func derivedSwitchName(cluster client.Document, side string) string {
	return text(cluster["Name"]) + "-" + side
}

// sideOf returns which fabric a switch profile or template is for. Older ones say it only in their name.
func sideOf(doc client.Document) string {
	if id := text(doc["SwitchId"]); id != "" && id != "None" {
		return id
	}
	name := cmp.Or(text(doc["Name"]), "A")
	return strings.ToUpper(name[len(name)-1:])
}

func switchesOf(ctx context.Context, api *client.Client, cluster string) ([]client.Document, error) {
	return api.List(ctx, switchProfile, client.Query{Filter: client.Eq("SwitchClusterProfile.Moid", cluster)})
}
