package overlay

import (
	"context"
	"encoding/json"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
)

// VLAN 1 is created with its policy and can only go with it.
var defaultVLAN = engine.ClassOverlay{On: []string{"fabric.Vlan"}, Write: takeOverDefaultVLAN, Delete: letGoOfDefaultVLAN}

const defaultVLANID = json.Number("1")

func takeOverDefaultVLAN(ctx context.Context, call *engine.Call, next engine.Step) error {
	policy := moidOf(call.Body["EthNetworkPolicy"])
	if !call.Creating() || call.Body["VlanId"] != defaultVLANID || policy == "" {
		return next(ctx)
	}
	filter := client.And(client.Eq("VlanId", defaultVLANID), client.Eq("EthNetworkPolicy.Moid", policy))
	found, err := call.Client().List(ctx, call.Class.Name, client.Query{Filter: filter})
	if err != nil {
		return err
	}
	if len(found) > 0 {
		call.TakeOver(found[0])
	}
	return next(ctx)
}

func letGoOfDefaultVLAN(ctx context.Context, call *engine.Call, next engine.Step) error {
	err := next(ctx)
	if !isRefusal(err) || call.Prior["vlan_id"] != defaultVLANID {
		return err
	}
	call.Warn("VLAN 1 stays in its policy", "Intersight deletes "+call.Describe()+" only with its policy, so it is only removed from state: "+err.Error())
	return nil
}
