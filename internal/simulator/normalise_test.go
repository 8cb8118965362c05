package simulator

import "testing"

func TestNormalisation(t *testing.T) {
	h := start(t, Options{})
	for _, test := range [][3]string{
		{"ippool/Pools", `{"IpV4Blocks":[{"From":"10.0.0.250","Size":10},{"From":"10.1.0.1","To":"10.1.0.5"}]}`,
			`{"IpV4Blocks":[{"To":"10.0.1.3"},{"Size":5}],"Size":15,"V4Size":15}`},
		{"ippool/Pools", `{"IpV6Blocks":[{"From":"2001:DB8::ff","Size":2}]}`, `{"IpV6Blocks":[{"From":"2001:DB8::ff","To":"2001:db8::100"}]}`},
		{"macpool/Pools", `{"MacBlocks":[{"From":"00:25:b5:00:00:ff","Size":2,"To":""}]}`, `{"MacBlocks":[{"To":"00:25:B5:00:01:00"}]}`},
		{"fcpool/Pools", `{"IdBlocks":[{"From":"20:00:00:25:B5:00:00:00","Size":16}]}`, `{"IdBlocks":[{"To":"20:00:00:25:B5:00:00:0F"}]}`},
		{"uuidpool/Pools", `{"UuidSuffixBlocks":[{"From":"0000-000000000001","Size":10}]}`, `{"UuidSuffixBlocks":[{"To":"0000-00000000000A"}]}`},
		{"iqnpool/Pools", `{"IqnSuffixBlocks":[{"From":0,"Size":3}]}`, `{"IqnSuffixBlocks":[{"To":2}]}`},
		{"fabric/EthNetworkGroupPolicies", `{"VlanSettings":{"AllowedVlans":"1141,180,1140,2-4","NativeVlan":5}}`,
			`{"VlanSettings":{"AllowedVlans":"2-5,180,1140-1141"}}`},
		{"networkconfig/Policies", `{"PreferredIpv6dnsServer":""}`, `{"PreferredIpv6dnsServer":"::","AlternateIpv6dnsServer":"::"}`},
		{"vnic/EthAdapterPolicies", `{"RoceSettings":{"Enabled":false,"QueuePairs":256}}`, `{"RoceSettings":{"QueuePairs":0,"MemoryRegions":0}}`},
		{"vnic/EthAdapterPolicies", `{"RoceSettings":{"Enabled":true}}`, `{"RoceSettings":{"QueuePairs":256}}`},
		{"vnic/EthIfs", `{"Name":"eth0","Cdn":{"Source":"vnic","Value":""}}`, `{"Cdn":{"Value":"eth0"}}`},
	} {
		h.post(test[0], test[1]).has(test[2])
	}
	h.update(h.named("compute.ServerSetting", "rack-1"), `{"AdminPowerState":"PowerCycle"}`).has(`{"AdminPowerState":"Policy"}`)

	h = switched(t, Switches{FoldCase: true})
	h.post("vnic/EthIfs", `{"StaticMacAddress":"00:25:b5:00:00:0a"}`).has(`{"StaticMacAddress":"00:25:B5:00:00:0A"}`)
	h.post("ippool/Pools", `{"IpV6Blocks":[{"From":"2001:0DB8::0001","Size":1}]}`).has(`{"IpV6Blocks":[{"From":"2001:db8::1"}]}`)
}

func TestIncompleteBlocks(t *testing.T) {
	h := start(t, Options{})
	for _, body := range []string{
		`{"IpV4Blocks":[{"From":"10.0.0.1"}]}`,
		`{"IpV4Blocks":[{"From":"10.0.0.1","To":"10.0.0.5","Size":10}]}`,
		`{"IpV4Blocks":[{"From":"10.0.0.5","To":"10.0.0.1"}]}`,
		`{"IpV4Blocks":[{"From":"10.0.0.1","To":"10.1.0.1"}]}`,
		`{"IpV4Blocks":[{"From":"255.255.255.255","Size":2}]}`,
		`{"IpV6Blocks":[{"From":"2001:db8::1","To":"2001:db8::2"}]}`,
	} {
		h.post("ippool/Pools", body).refused(400, "malibu_pool_incomplete_block_definition")
	}
}
