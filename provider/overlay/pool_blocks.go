package overlay

import (
	"context"
	"encoding/json"
	"fmt"
	"math/big"
	"net/netip"
	"strings"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
)

// A block is given by From and one of Size and To, and comes back with all
// three. Sending the old To with a new Size would be refused.
var poolBlocks = engine.PropertyOverlay{
	On: []string{
		"pool.AbstractBlockType.Size",
		"ippool.IpV4Block.To", "ippool.IpV6Block.To", "macpool.Block.To", "fcpool.Block.To",
		"uuidpool.UuidBlock.To", "iqnpool.IqnSuffixBlock.To",
	},
	Quirks: engine.Derived,
}

// IPv6, UUID and IQN blocks are refused without a Size, so it is worked out from To.
var blockSizes = engine.ClassOverlay{
	On: []string{"ippool.Pool", "uuidpool.Pool", "iqnpool.Pool"},
	Write: func(ctx context.Context, call *engine.Call, next engine.Step) error {
		for _, list := range []string{"IpV6Blocks", "UuidSuffixBlocks", "IqnSuffixBlocks"} {
			for _, block := range objects(call.Body[list]) {
				addSize(block)
			}
		}
		return next(ctx)
	},
}

func addSize(block client.Document) {
	from, to := ordinal(block["From"]), ordinal(block["To"])
	if block["Size"] == nil && from != nil && to != nil && to.Cmp(from) >= 0 {
		block["Size"] = json.Number(to.Sub(to, from).Add(to, big.NewInt(1)).String())
	}
}

// ordinal returns the number of an IPv6 address, a UUID suffix or an IQN suffix, or nil.
func ordinal(value any) *big.Int {
	if address, err := netip.ParseAddr(text(value)); err == nil {
		return new(big.Int).SetBytes(address.AsSlice())
	}
	digits, base := strings.ReplaceAll(text(value), "-", ""), 16
	if _, isNumber := value.(json.Number); isNumber {
		digits, base = fmt.Sprint(value), 10
	}
	n, _ := new(big.Int).SetString(digits, base)
	return n
}
