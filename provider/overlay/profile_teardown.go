package overlay

import (
	"context"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
)

// An assigned profile cannot be deleted, and deleting a deployed Kubernetes
// cluster's profile would leave its machines and addresses behind.
var profileTeardown = engine.ClassOverlay{
	Where: hasActions,
	Delete: func(ctx context.Context, call *engine.Call, next engine.Step) error {
		if err := call.Reload(ctx); err != nil {
			return err
		}
		w := newWatch(call, call.Object)
		if err := w.settle(ctx); err != nil {
			return err
		}
		var err error
		if call.Class.Name == "kubernetes.ClusterProfile" && isDeployedCluster(w.profile) {
			err = w.run(ctx, order{action: "Undeploy"}, true)
		} else {
			err = w.unassign(ctx, true)
		}
		// If the order is not allowed, the delete itself says what stands in the way.
		if err != nil && !isNotAllowed(err) {
			return err
		}
		return next(ctx)
	},
}

func isDeployedCluster(profile client.Document) bool {
	cluster, _ := client.Decode[client.KubernetesClusterProfile](profile)
	return cluster.Status != "" && cluster.Status != "Undeployed" || statusOf(profile).ConfigState == "Associated"
}

// unassign frees a profile's hardware. A cluster's is held by its switch profiles.
func (w *watch) unassign(ctx context.Context, wait bool) error {
	if classOf(w.profile) != clusterProfile {
		if !needsHardware(w.call.Class) {
			return nil
		}
		return w.run(ctx, order{action: "Unassign"}, wait)
	}
	for _, child := range w.switches {
		if err := newWatch(w.call, child).unassign(ctx, wait); err != nil && !client.IsNotFound(err) {
			return err
		}
	}
	return w.reload(ctx)
}
