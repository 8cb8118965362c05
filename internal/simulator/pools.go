package simulator

import (
	"fmt"
	"math/big"
	"net/http"
	"net/netip"
	"strings"
)

const maxBlockSize = 1024

// A notation writes the members of a pool block as numbers, and back.
type notation struct {
	// parse returns nil for what is no member.
	parse func(member any) *big.Int
	// format returns nil if the number is too large.
	format    func(n *big.Int) any
	needsSize bool
}

var notations = map[string]notation{
	"ippool.IpV4Block":       ipNotation(4, false),
	"ippool.IpV6Block":       ipNotation(16, true),
	"macpool.Block":          hexNotation("xx:xx:xx:xx:xx:xx", false),
	"fcpool.Block":           hexNotation("xx:xx:xx:xx:xx:xx:xx:xx", false),
	"uuidpool.UuidBlock":     hexNotation("xxxx-xxxxxxxxxxxx", true),
	"iqnpool.IqnSuffixBlock": {parseSuffix, formatSuffix, true},
}

// completeBlock works out a block's To or Size from the other, and refuses two that disagree.
func completeBlock(c *class, block Object, path string) error {
	n, ok := notations[c.Name]
	if !ok {
		return nil
	}
	if block["From"] == "" {
		return required(c.Name, path+".From")
	}
	incomplete := refuse(http.StatusBadRequest, "ValidationConflict", "malibu_pool_incomplete_block_definition",
		"The block '%s' needs a valid From, with a Size or a To that agree.", path)
	from, size := n.parse(block["From"]), int64(asInt(block["Size"]))
	if from == nil || size == 0 && n.needsSize {
		return incomplete
	}
	if block["To"] != c.blank["To"] {
		to := n.parse(block["To"])
		if to == nil {
			return incomplete
		}
		span := new(big.Int).Sub(to, from)
		if !span.IsInt64() || size != 0 && size != span.Int64()+1 {
			return incomplete
		}
		size = span.Int64() + 1
	} else {
		block["To"] = n.format(new(big.Int).Add(from, big.NewInt(size-1)))
	}
	if size < 1 || size > maxBlockSize || block["To"] == nil {
		return incomplete
	}
	block["Size"] = number(int(size))
	return nil
}

func ipNotation(bytes int, needsSize bool) notation {
	parse := func(member any) *big.Int {
		address, err := netip.ParseAddr(asText(member))
		if err != nil || address.BitLen() != 8*bytes {
			return nil
		}
		return new(big.Int).SetBytes(address.AsSlice())
	}
	format := func(n *big.Int) any {
		if n.BitLen() > 8*bytes {
			return nil
		}
		address, _ := netip.AddrFromSlice(n.FillBytes(make([]byte, bytes)))
		return address.String()
	}
	return notation{parse, format, needsSize}
}

// hexNotation is for members that have a hexadecimal digit for each x of the layout.
func hexNotation(layout string, needsSize bool) notation {
	width := strings.Count(layout, "x")
	shape := "^" + strings.ReplaceAll(layout, "x", "[[:xdigit:]]") + "$"
	parse := func(member any) *big.Int {
		if !matches(shape, asText(member)) {
			return nil
		}
		n, _ := new(big.Int).SetString(strings.NewReplacer(":", "", "-", "").Replace(asText(member)), 16)
		return n
	}
	format := func(n *big.Int) any {
		digits := fmt.Sprintf("%0*X", width, n)
		if len(digits) > width {
			return nil
		}
		member := layout
		for _, digit := range digits {
			member = strings.Replace(member, "x", string(digit), 1)
		}
		return member
	}
	return notation{parse, format, needsSize}
}

func parseSuffix(member any) *big.Int { return big.NewInt(int64(asInt(member))) }

func formatSuffix(n *big.Int) any {
	if !n.IsInt64() {
		return nil
	}
	return number(int(n.Int64()))
}

// sizePool adds up the pool's blocks.
func sizePool(w *write) {
	total := 0
	for name, p := range w.class.properties {
		if _, ok := notations[p.Class]; !ok {
			continue
		}
		size := 0
		for _, block := range members(w.get(name)) {
			size += asInt(asObject(block)["Size"])
		}
		if subtotal := map[string]string{"IpV4Blocks": "V4Size", "IpV6Blocks": "V6Size"}[name]; w.class.has(subtotal) {
			w.changes[subtotal] = number(size)
		}
		total += size
		w.changes["Size"] = number(total)
	}
}

func checkResourcePool(w *write) error {
	if w.class.Name == "resourcepool.Pool" && w.get("ResourceType") == "Server" && w.get("ResourcePoolParameters") == nil &&
		(w.target == nil || w.alters("ResourceType", "ResourcePoolParameters")) {
		return invalid("malibu_res_poolparam_mandatory", "A pool of servers needs a target platform in ResourcePoolParameters.")
	}
	return nil
}
