package overlay

import (
	"context"
	"slices"
	"strings"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

const (
	clusterProfile    = "fabric.SwitchClusterProfile"
	switchProfile     = "fabric.SwitchProfile"
	kubernetesProfile = "kubernetes.ClusterProfile"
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
var switchProfileTakeover = engine.ClassOverlay{On: []string{switchProfile}, Write: takeOverSwitch}

func takeOverSwitch(ctx context.Context, call *engine.Call, next engine.Step) error {
	api, clusterMoid := call.Client(), moidOf(call.Body["SwitchClusterProfile"])
	if !call.Creating() || clusterMoid == "" {
		return next(ctx)
	}
	defer call.Session().Lock(switchProfile + " " + clusterMoid + " " + text(call.Body["Name"]))()
	siblings, err := switchesOf(ctx, api, clusterMoid)
	if err != nil {
		return err
	}
	found := those(siblings, func(sibling client.Document) bool { return sibling["Name"] == call.Body["Name"] })
	if len(found) == 0 && slices.ContainsFunc(siblings, familyOfInstance(switchProfile).isDerived) {
		cluster, err := api.Get(ctx, clusterProfile, clusterMoid)
		if err != nil {
			return err
		}
		found = those(siblings, func(sibling client.Document) bool {
			derived := linkOf(cluster) != "" && sibling["Name"] == derivedSwitchName(cluster, sibling)
			return derived && (linkOf(call.Body) == linkOf(sibling) || sideOf(call.Body) == sideOf(sibling))
		})
	}
	if len(found) > 0 {
		call.TakeOver(found[0])
	}
	return next(ctx)
}

func switchesOf(ctx context.Context, api *client.Client, cluster string) ([]client.Document, error) {
	return api.List(ctx, switchProfile, client.Query{Filter: client.Eq("SwitchClusterProfile.Moid", cluster)})
}
