package overlay

import (
	"context"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
)

// An assigned profile cannot be deleted, and deleting a deployed Kubernetes
// cluster's profile would leave its machines and addresses behind.
var profileTeardown = engine.ClassOverlay{Where: hasActions, Delete: tearDown}

func tearDown(ctx context.Context, call *engine.Call, next engine.Step) error {
	if err := call.Reload(ctx); err != nil {
		return err
	}
	w := newWatch(call, call.Object)
	err := w.settle(ctx)
	switch {
	case err == nil && needsHardware(call.Class):
		err = w.carryOut(ctx, order{action: unassign}, true)
	case err == nil && isDeployedKubernetes(w.profile):
		err = w.carryOut(ctx, order{action: "Undeploy"}, true)
	}
	// If the order is not allowed, the delete itself says what stands in the way.
	if err != nil && !isBusy(err) {
		return err
	}
	// Switch profiles that were derived along with a cluster go with it. If one stays, the cluster's delete says so.
	for _, child := range those(w.switches, familyOfInstance(switchProfile).isDerived) {
		_ = call.Client().Delete(ctx, switchProfile, moidOf(child))
	}
	return next(ctx)
}

func isDeployedKubernetes(profile client.Document) bool {
	if classOf(profile) != kubernetesProfile {
		return false
	}
	cluster, _ := client.Decode[client.KubernetesClusterProfile](profile)
	return cluster.Status != "" && cluster.Status != "Undeployed" || statusOf(profile).is(deployed)
}
