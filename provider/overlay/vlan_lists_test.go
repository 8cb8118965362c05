package overlay

import (
	"fmt"
	"strings"
	"testing"
)

func TestSpellings(t *testing.T) {
	for _, test := range []struct {
		same  func(string) (string, bool)
		a, b  string
		equal bool
	}{
		{canonicalVLANs, "180,1140,1141", "180,1140-1141", true},
		{canonicalVLANs, "5, 1-3,2,", "1-3,5", true},
		{canonicalVLANs, "1-3", "1-4", false},
		{canonicalVLANs, "3-1", "1-3", false},
		{canonicalVLANs, "1-99999999999", "1", false},
		{canonicalAddress, "00:25:b5:0a:00:00", "00:25:B5:0A:00:00", true},
		{canonicalAddress, "20:00:00:25:b5:00:00:0a", "20:00:00:25:B5:00:00:0A", true},
		{canonicalAddress, "000a-00000000000b", "000A-00000000000B", true},
		{canonicalAddress, "2001:DB8:0:0::0001", "2001:db8::1", true},
		{canonicalAddress, "2001:db8::1", "2001:db8::2", false},
		{canonicalAddress, "cafe", "CAFE", false},
	} {
		if got := sameWhen(test.same)("", test.a, test.b, nil); got != test.equal {
			t.Errorf("%q and %q: equal is %v", test.a, test.b, got)
		}
	}
}

func FuzzVLANLists(f *testing.F) {
	f.Add("1-3,7", uint16(5))
	f.Add(" 4095 ,,0", uint16(0))
	f.Fuzz(func(t *testing.T, list string, id uint16) {
		ids, ok := canonicalVLANs(list)
		if !ok || id > highestVLAN {
			return
		}
		listed := false
		for part := range strings.SplitSeq(list, ",") {
			var low, high uint16
			if n, _ := fmt.Sscanf(strings.Join(strings.Fields(part), ""), "%d-%d", &low, &high); n > 0 {
				listed = listed || id == low || id > low && id <= high
			}
		}
		if with, _ := canonicalVLANs(fmt.Sprint(id, ",", list)); (with == ids) != listed {
			t.Errorf("%q has %d: %v", list, id, listed)
		}
	})
}
