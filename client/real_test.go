package client_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"testing"

	"terraform-provider-intersight/client"
)

func decodes[T any](object client.Document) error {
	_, err := client.Decode[T](object)
	return err
}

var capturedModels = map[string]func(client.Document) error{
	"adapter.HostEthInterface": decodes[client.AdapterHostEthInterface],
	"adapter.Unit":             decodes[client.AdapterUnit],
	"compute.Blade":            decodes[client.ComputeBlade],
	"compute.Board":            decodes[client.ComputeBoard],
	"compute.PhysicalSummary":  decodes[client.ComputePhysicalSummary],
	"equipment.Chassis":        decodes[client.EquipmentChassis],
	"equipment.LocatorLed":     decodes[client.EquipmentLocatorLed],
	"equipment.SwitchCard":     decodes[client.EquipmentSwitchCard],
	"ether.PhysicalPort":       decodes[client.EtherPhysicalPort],
	"firmware.FirmwareSummary": decodes[client.FirmwareFirmwareSummary],
	"firmware.RunningFirmware": decodes[client.FirmwareRunningFirmware],
	"network.Element":          decodes[client.NetworkElement],
	"network.ElementSummary":   decodes[client.NetworkElementSummary],
	"server.Profile":           decodes[client.ServerProfile],
	"server.ProfileTemplate":   decodes[client.ServerProfileTemplate],
}

func TestRealObjectsLoseNothing(t *testing.T) {
	text, err := os.ReadFile("../../shared/real/api-objects.json")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the captured API objects are not at hand")
	}
	wantSuccess(t, err)
	var captured []json.RawMessage
	wantSuccess(t, json.Unmarshal(text, &captured))

	for _, raw := range captured {
		var identity struct{ ObjectType, Moid string }
		wantSuccess(t, json.Unmarshal(raw, &identity))
		c := inMemory(t, keyConfig(), play(reply(200, string(raw)), reply(200, `{"Count":1,"Results":[`+string(raw)+`]}`)).serve)
		object, err := c.Get(t.Context(), identity.ObjectType, identity.Moid)
		wantSuccess(t, err)
		listed, err := c.List(t.Context(), identity.ObjectType, client.Query{})
		wantSuccess(t, err)

		var want client.Document
		decoder := json.NewDecoder(bytes.NewReader(raw))
		decoder.UseNumber()
		wantSuccess(t, decoder.Decode(&want))
		wantEqual(t, append(listed, object), []client.Document{want, want})
		wantSuccess(t, capturedModels[identity.ObjectType](object))
	}
}
