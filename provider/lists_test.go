package provider_test

import (
	"slices"
	"strings"
	"testing"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/tftest"
)

const template = "intersight_server_profile_template.a"

func bucketOf(sim *simulator.Server, class string) []string {
	classes := []string{}
	members, _ := sim.Named(class, "a")["PolicyBucket"].([]any)
	for _, member := range members {
		classes = append(classes, member.(object)["ObjectType"].(string))
	}
	slices.Sort(classes)
	return classes
}

// withBucket writes policies of the given types, and a template that has them in that order.
func withBucket(types ...string) string {
	var policies, bucket []string
	for _, typeName := range types {
		policies = append(policies, resource(typeName, home))
		bucket = append(bucket, "policy_bucket { moid = intersight_"+typeName+".a.moid }")
	}
	return strings.Join(policies, "") + resource("server_profile_template", append(bucket, home)...)
}

func TestAPolicyBucketIsASet(t *testing.T) {
	bothWays(t, func(t *testing.T, p *tftest.Project) {
		p.Write(withBucket("ntp_policy", "kvm_policy")).Settle()
		p.Write(withBucket("kvm_policy", "ntp_policy")).NoChanges()
		p.Write(withBucket("kvm_policy", "firmware_policy", "ntp_policy")).Settle()
		isJSON(t, bucketOf(p.Sim, "server.ProfileTemplate"), `["firmware.Policy", "kvm.Policy", "ntp.Policy"]`)

		// A member that is not known yet hides no removal.
		output := p.Write(withBucket("ssh_policy", "kvm_policy", "bios_policy", "thermal_policy") + resource("ntp_policy", home)).Must("plan")
		lacks(t, output, "] -> (known after apply)")
		p.Settle()
		p.Write(withBucket("thermal_policy", "bios_policy", "kvm_policy", "ssh_policy")).Must("apply", "-replace=intersight_kvm_policy.a")
		p.NoChanges()
		isJSON(t, bucketOf(p.Sim, "server.ProfileTemplate"), `["bios.Policy", "kvm.Policy", "ssh.Policy", "thermal.Policy"]`)
	})
}

func TestAnInsertedSelectorDoesNotInheritAMoid(t *testing.T) {
	p := newProject(t)
	ntp := block("policy_bucket", `object_type = "ntp.Policy"`, `moid = "`+seedNamed(p.Sim, "ntp.Policy", "n")+`"`)
	seedNamed(p.Sim, "kvm.Policy", "k")
	p.Write(resource("server_profile_template", home, ntp)).Settle()
	p.Write(resource("server_profile_template", home, block("policy_bucket", `object_type = "kvm.Policy"`, `selector = "Name eq 'k'"`), ntp, ntp)).Settle()
	isJSON(t, bucketOf(p.Sim, "server.ProfileTemplate"), `["kvm.Policy", "ntp.Policy"]`)
}

func TestRemovingAListDropsOnlyWhatWasRecorded(t *testing.T) {
	p := newProject(t)
	p.Write(withBucket("ntp_policy")).Settle()
	held := p.Sim.Named("server.ProfileTemplate", "a")
	added := simulator.Ref("kvm.Policy", seedNamed(p.Sim, "kvm.Policy", "outside"))
	p.Sim.Edit(moidOf(held), object{"PolicyBucket": append(held["PolicyBucket"].([]any), added)})
	p.Plans(changes{template: "policy_bucket"})

	p.Write(withBucket() + resource("ntp_policy", home)).Settle()
	isJSON(t, bucketOf(p.Sim, "server.ProfileTemplate"), `["kvm.Policy"]`)

	dropRecords(t, p)
	tftest.Says(t, p.NoChanges(), "policy_bucket = []")
	p.Write(resource("server_profile_template", home, "policy_bucket = []")).Settle()
	isJSON(t, bucketOf(p.Sim, "server.ProfileTemplate"), `[]`)
}

func TestAttachmentFromEitherSide(t *testing.T) {
	bothWays(t, func(t *testing.T, p *tftest.Project) {
		write := func(profiles ...string) {
			p.Write(named("server_profile", "one", home) + named("server_profile", "two", home) +
				resource("snmp_policy", append(profiles, home)...) +
				resource("server_profile", home, "policy_bucket { moid = intersight_snmp_policy.a.moid }")).Settle()
		}
		write("profiles { moid = intersight_server_profile.one.moid }")
		write("profiles { moid = intersight_server_profile.two.moid }")
		for name, attached := range map[string]int{"one": 0, "two": 1, "a": 1} {
			if members, _ := p.Sim.Named("server.Profile", name)["PolicyBucket"].([]any); len(members) != attached {
				t.Errorf("%s has %v", name, members)
			}
		}
		write()
		isJSON(t, pick(p.Sim.Named("snmp.Policy", "a"), "Profiles.Moid"), `["`+moidOf(p.Sim.Named("server.Profile", "a"))+`"]`)
	})
}

func TestSystemTagsAreTheServers(t *testing.T) {
	bothWays(t, func(t *testing.T, p *tftest.Project) {
		tag := func(key, value string) string { return block("tags", `key = "`+key+`"`, `value = "`+value+`"`) }
		keys := func() any { return pick(p.Sim.Named("server.Profile", "a"), "Tags.Key") }
		p.Write(resource("server_profile", home, tag("z", "1"), tag("b", "2"))).Settle()
		p.Write(resource("server_profile", home, tag("b", "2"), tag("z", "1"))).NoChanges()
		p.Write(resource("server_profile", home, tag("b", ""))).Plans(changes{"intersight_server_profile.a": "tags"})
		p.Settle()
		isJSON(t, keys(), `["b", "cisco.meta.sharingpresent"]`)
		p.Write(resource("server_profile", home)).Settle()
		isJSON(t, keys(), `["cisco.meta.sharingpresent"]`)
	})
}

func TestBootOrderIsKept(t *testing.T) {
	p := newProject(t)
	disk := block("boot_devices", `name = "disk"`, `object_type = "boot.LocalDisk"`, `additional_properties = jsonencode({ Slot = "MRAID" })`)
	network := block("boot_devices", `name = "net"`, `class_id = "boot.Pxe"`, `enabled = true`)
	p.Write(resource("boot_precision_policy", home, disk, network)).Settle()
	p.Write(resource("boot_precision_policy", home, network, disk)).Plans(changes{"intersight_boot_precision_policy.a": "boot_devices"})
	p.Settle()
	isJSON(t, lastWrite(p.Sim), `{"BootDevices": [
		{"ClassId": "boot.Pxe", "ObjectType": "boot.Pxe", "Name": "net", "Enabled": true},
		{"ClassId": "boot.LocalDisk", "ObjectType": "boot.LocalDisk", "Name": "disk", "Slot": "MRAID"}]}`)
}

func TestAnEmptiedTagValueShowsOnAProfileFromUpstream(t *testing.T) {
	p := newProject(t)
	write := func(value string) *tftest.Project {
		return p.Write(resource("server_profile", home, block("tags", `key = "k"`, `value = "`+value+`"`)))
	}
	write("v").Settle()
	dropRecords(t, p)
	write("").Plans(changes{"intersight_server_profile.a": "tags"})
}
