package provider_test

import (
	"encoding/json"
	"testing"

	"terraform-provider-intersight/internal/tftest"
)

func TestJSONExample(t *testing.T) {
	bothWays(t, func(t *testing.T, p *tftest.Project) {
		lacks(t, p.Copy("../examples/json-values").Settle(), "Warning")
		output := p.Plans(changes{"intersight_boot_precision_policy.boot": "boot_devices"}, "-var=port=3")
		tftest.Says(t, output, "~ Port = 0 -> 3")
		lacks(t, output, "- Slot", "- IpType", "known after apply")
		p.Settle("-var=port=3")
		p.Settle()
		isJSON(t, pick(p.Sim.Named("boot.PrecisionPolicy", "boot"), "BootDevices.Port"), `[null, 0]`)
	})
}

func TestFreeFormJSON(t *testing.T) {
	bothWays(t, func(t *testing.T, p *tftest.Project) {
		const address = "intersight_partnerintegration_model.a"
		write := func(data string) *tftest.Project {
			return p.Write(resource("partnerintegration_model", "data = jsonencode("+data+")"))
		}
		held := func() object { return p.Sim.Named("partnerintegration.Model", "a") }
		write(`{ On = true, N = 9007199254740993, Gone = "x", Description = "", Deep = { Rules = [], Items = [{ A = "", B = 1 }] } }`).Settle()
		p.Sim.Edit(moidOf(held()), object{"Data": object{
			"On": true, "N": json.Number("9007199254740993"), "Gone": "x", "Added": "by the server", "Deep": object{"Items": []any{object{"B": json.Number("1")}}},
		}})
		p.NoChanges()
		write(`{ Gone = "x", N = 9007199254740993, On = true, Deep = { Items = [{ B = 1 }] }, More = null }`).NoChanges()

		for _, data := range []string{
			`{ On = true, N = 9007199254740992, Gone = "x" }`,
			`{ On = false, N = 9007199254740992, Gone = "x" }`,
			`{ On = false, N = 0, Gone = "x" }`,
			`{ On = false, N = 0 }`,
			`{ N = 0 }`,
		} {
			write(data).Plans(changes{address: "data"})
			p.Settle()
		}
		isJSON(t, held()["Data"], `{"N": 0}`)
		p.Sim.Edit(moidOf(held()), object{"Data": object{"N": json.Number("5")}})
		p.Plans(changes{address: "data"})
	})
}

func TestAdditionalPropertiesSendRemovalsNullsAndSecrets(t *testing.T) {
	p := newProject(t)
	write := func(properties string) *tftest.Project {
		return p.Write(resource("smtp_policy", home, "additional_properties = jsonencode("+properties+")"))
	}
	write(`{ AuthPassword = "first-secret", SmtpServer = "mail", SmtpPort = 26 }`).Settle()
	for _, step := range []struct{ properties, sent string }{
		{`{ AuthPassword = "second-secret", SmtpServer = "mail", SmtpPort = 26 }`, `{"AuthPassword": "second-secret"}`},
		{`{ AuthPassword = "second-secret", SmtpServer = "mail" }`, `{"SmtpPort": 25}`},
		{`{ AuthPassword = "second-secret", SmtpServer = "" }`, `{"SmtpServer": ""}`},
	} {
		lacks(t, write(step.properties).Settle(), "-secret")
		isJSON(t, lastWrite(p.Sim), step.sent)
	}
	p.Sim.Edit(moidOf(p.Sim.Named("smtp.Policy", "a")), object{"SenderEmail": "a@example.com"})
	p.NoChanges()
	write(`{ AuthPassword = "second-secret", SmtpServer = "", SenderEmail = null }`).Settle()
	isJSON(t, lastWrite(p.Sim), `{"SenderEmail": null}`)
}

func TestEmptyingASubtypeKeyThatStateDoesNotShow(t *testing.T) {
	p := newProject(t)
	write := func(properties string) *tftest.Project {
		return p.Write(resource("boot_precision_policy", home,
			block("boot_devices", `name = "disk"`, `object_type = "boot.LocalDisk"`, "additional_properties = jsonencode("+properties+")")))
	}
	write(`{ Slot = "MRAID" }`).Settle()
	p.Sim.Edit(moidOf(p.Sim.Named("boot.PrecisionPolicy", "a")), object{"BootDevices": []any{object{
		"ObjectType": "boot.LocalDisk", "Name": "disk", "Slot": "MRAID", "Bootloader": object{"Name": "grub"},
	}}})
	p.NoChanges()
	write(`{ Slot = "MRAID", Bootloader = { Name = "" } }`).Plans(changes{"intersight_boot_precision_policy.a": "boot_devices"})
}

func TestInvalidJSONFailsValidation(t *testing.T) {
	p := newProject(t)
	p.Write(resource("partnerintegration_model", `data = "{\"Password\": \"hunter2\""`, `additional_properties = "[1]"`))
	p.Fails("validate", "data must be valid JSON", "additional_properties must be a JSON object")
}

func TestAKeyThatMovesFromJSONToItsAttributeKeepsItsValue(t *testing.T) {
	p := newProject(t)
	p.Write(resource("ntp_policy", home, `additional_properties = jsonencode({ Description = "old" })`) +
		resource("boot_precision_policy", home, block("boot_devices", `name = "d"`, `object_type = "boot.LocalDisk"`)) +
		resource("vnic_eth_adapter_policy", home, block("rx_queue_settings", `additional_properties = jsonencode({ RingSize = 1024 })`))).Settle()
	p.Write(resource("ntp_policy", home, `description = "new"`) +
		resource("vnic_eth_adapter_policy", home, block("rx_queue_settings", `ring_size = 1024`))).Settle()
	isJSON(t, p.Sim.Named("ntp.Policy", "a")["Description"], `"new"`)
	isJSON(t, pick(p.Sim.Named("vnic.EthAdapterPolicy", "a"), "RxQueueSettings.RingSize"), `1024`)
}

func TestAMemberRemovedFromAListInJSONGoes(t *testing.T) {
	p := newProject(t)
	write := func(tags string) *tftest.Project {
		return p.Write(resource("ntp_policy", home, "additional_properties = jsonencode({ Tags = "+tags+" })"))
	}
	write(`[{ Key = "a", Value = "1" }, { Key = "b", Value = "2" }]`).Settle()
	write(`[{ Key = "a", Value = "1" }]`).Settle()
	isJSON(t, pick(p.Sim.Named("ntp.Policy", "a"), "Tags.Key"), `["a"]`)
}

func TestAJSONSecretInStateIsNoChangeWithoutARecord(t *testing.T) {
	p := newProject(t)
	p.Write(resource("kubernetes_virtual_machine_infra_config_policy", home, block("vm_config", `object_type = "kubernetes.EsxiVirtualMachineInfraConfig"`,
		`additional_properties = jsonencode({ Datastore = "d", Cluster = "c", Passphrase = "hunter2" })`))).Settle()
	dropRecords(t, p)
	p.NoChanges()
}
