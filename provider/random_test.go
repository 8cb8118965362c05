package provider_test

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"regexp"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/provider/tables"
)

// A generator makes random valid configurations from the tables.
type generator struct {
	*rand.Rand
	sim *simulator.Server
}

func newGenerator(sim *simulator.Server, seed uint64, name string) generator {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(name))
	return generator{rand.New(rand.NewPCG(seed, hash.Sum64())), sim}
}

const children = "they are deleted with their parent, so its replacement could not refer to them"

// unchosen are the properties that random configurations leave out, each with its reason.
var unchosen = map[string]string{
	"Action":                 "a command, not a setting; it has its own tests",
	"ActionParams":           "goes with Action",
	"ScheduledActions":       "goes with Action",
	"TemplateActions":        "a command",
	"SrcTemplate":            "makes other settings the template's; it has its own tests",
	"Reservations":           children,
	"EthIfs":                 children,
	"FcIfs":                  children,
	"SwitchProfiles":         children,
	"SwitchProfileTemplates": children,
	"ConfigContext":          "the status of a profile, though it is not described as read-only",
}

// ruled gives values where the service has a rule that the tables do not state.
var ruled = map[string]func(g generator) any{
	"IpV4Blocks":       func(g generator) any { return g.blocks("10.%d.0.1") },
	"IpV6Blocks":       func(g generator) any { return g.blocks("2001:DB8:%d::0001") },
	"MacBlocks":        func(g generator) any { return g.blocks("00:25:b5:%02d:00:00") },
	"IdBlocks":         func(g generator) any { return g.blocks("20:00:00:25:b5:%02d:00:00") },
	"UuidSuffixBlocks": func(g generator) any { return g.blocks("00%02d-00000000000a") },
	"IqnSuffixBlocks": func(g generator) any {
		return []any{object{"from": g.IntN(50), "size": 1 + g.IntN(50), "suffix": "host"}}
	},
	"AllowedVlans": func(g generator) any { return fmt.Sprintf("%d,11,10", 100+g.IntN(900)) },
}

func (g generator) blocks(format string) any {
	var blocks []any
	for _, i := range g.Perm(90)[:1+g.IntN(2)] {
		blocks = append(blocks, object{"from": fmt.Sprintf(format, i), "size": 1 + g.IntN(100)})
	}
	return blocks
}

func settable(class *tables.Class) []*tables.Property {
	return slices.DeleteFunc(class.Properties(), func(p *tables.Property) bool {
		return p.Is(tables.ReadOnly|tables.Hidden) || unchosen[p.Name] != "" || slices.Contains([]string{"ClassId", "ObjectType", "Moid"}, p.Name)
	})
}

func (g generator) object(class *tables.Class, depth int) object {
	config := object{}
	properties := settable(class)
	for _, p := range properties {
		// Names and keys tell objects apart, and a large class needs only a sample.
		if p.Name == "Name" || p.Name == "Key" || p.Name == "Organization" || g.IntN(max(2, len(properties)/20)) == 0 {
			if value := g.value(p, depth); value != nil {
				config[p.Attribute] = value
			}
		}
	}
	return config
}

// value returns a value for an attribute, or nil if there is none to be had.
func (g generator) value(p *tables.Property, depth int) any {
	if rule := ruled[p.Name]; rule != nil {
		return rule(g)
	}
	if !p.Is(tables.Array) && p.Kind != tables.Object && p.Kind != tables.Reference {
		return g.member(p, depth)
	}
	count := 1
	if p.Is(tables.Array) && (p.Limits == nil || p.Limits.MaxItems != 1) {
		count += g.IntN(2)
	}
	var members []any
	for range count {
		// A bucket takes one policy of a class, and a list of names has no name twice.
		if member := g.member(p, depth); member != nil && !slices.ContainsFunc(members, func(other any) bool { return clashes(p, member, other) }) {
			members = append(members, member)
		}
	}
	if members == nil {
		return nil
	}
	return members
}

func clashes(p *tables.Property, a, b any) bool {
	x, _ := a.(object)
	y, _ := b.(object)
	return p.Name == "PolicyBucket" && x["object_type"] == y["object_type"] || x["name"] != nil && x["name"] == y["name"] || x["key"] != nil && x["key"] == y["key"]
}

func (g generator) member(p *tables.Property, depth int) any {
	limits := p.Limits
	if limits == nil {
		limits = &tables.Limits{}
	}
	switch p.Kind {
	case tables.Bool:
		return g.IntN(2) == 0
	case tables.Int, tables.Float:
		return g.number(limits)
	case tables.Time:
		return fmt.Sprintf("2026-03-%02dT10:00:00+01:00", 1+g.IntN(28))
	case tables.JSON:
		return fmt.Sprintf(`{"Note": "", "Rules": [], "Count": %d, "On": false, "Inner": {"Big": 9007199254740993, "None": null}}`, g.IntN(1000))
	case tables.Reference:
		return g.reference(tables.Find(p.Class))
	case tables.Object:
		return g.nested(tables.Find(p.Class), depth)
	}
	if len(limits.Enum) > 0 {
		if value := limits.Enum[g.IntN(len(limits.Enum))]; value != "" {
			return value
		}
		return nil
	}
	return g.text(limits)
}

func (g generator) number(limits *tables.Limits) json.Number {
	if len(limits.Enum) > 0 {
		return json.Number(limits.Enum[g.IntN(len(limits.Enum))])
	}
	low, _ := strconv.ParseFloat(limits.Min, 64)
	high, err := strconv.ParseFloat(limits.Max, 64)
	if err != nil || high > low+1000 {
		high = low + 1000
	}
	return json.Number(strconv.Itoa(int(low) + g.IntN(int(high-low)+1)))
}

func (g generator) text(limits *tables.Limits) any {
	pattern := regexp.MustCompile(limits.Pattern)
	parsed, _ := syntax.Parse(limits.Pattern, syntax.Perl)
	for try := range 40 {
		s := fmt.Sprintf("v%06d", g.IntN(1e6)) + strings.Repeat("x", max(0, limits.MinLength-7))
		if try > 0 {
			s = g.matching(parsed)
		}
		if s != "" && pattern.MatchString(s) && len(s) >= limits.MinLength && (limits.MaxLength == 0 || len(s) <= limits.MaxLength) {
			return s
		}
	}
	return nil
}

func (g generator) matching(re *syntax.Regexp) string {
	var b strings.Builder
	switch re.Op {
	case syntax.OpLiteral:
		return string(re.Rune)
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return "a"
	case syntax.OpCharClass:
		span := re.Rune[g.IntN(len(re.Rune)/2)*2:]
		return string(max(' ', min('~', span[0]+g.Int32N(min(span[1]-span[0], 25)+1))))
	case syntax.OpAlternate:
		return g.matching(re.Sub[g.IntN(len(re.Sub))])
	case syntax.OpStar, syntax.OpPlus, syntax.OpQuest, syntax.OpRepeat:
		count := map[syntax.Op]int{syntax.OpStar: 3, syntax.OpPlus: 4, syntax.OpQuest: g.IntN(2), syntax.OpRepeat: max(re.Min, min(re.Max, 3))}[re.Op]
		for range count {
			b.WriteString(g.matching(re.Sub[0]))
		}
	default:
		for _, sub := range re.Sub {
			b.WriteString(g.matching(sub))
		}
	}
	return b.String()
}

// reference makes an object to point to, and spells it in one of the ways that users do.
func (g generator) reference(target *tables.Class) any {
	classes := slices.DeleteFunc(slices.Clone(target.Concrete()), func(c *tables.Class) bool { return !c.Can(tables.List) || c.Name == "search.SearchItem" })
	if len(classes) == 0 {
		return nil
	}
	class := classes[g.IntN(len(classes))]
	name, properties := fmt.Sprintf("t%d", g.Uint64()), object{}
	if class.Property("Name") != nil && class.Property("Name").Kind == tables.String {
		properties["Name"] = name
	}
	moid := g.sim.Seed(class.Name, properties)
	switch spelling := g.IntN(4); {
	case spelling == 0 && len(properties) > 0:
		return object{"object_type": class.Name, "selector": "Name eq '" + name + "'"}
	case spelling == 1 && len(properties) > 0:
		return object{"object_type": class.Name, "moid": name}
	}
	return object{"object_type": class.Name, "moid": moid}
}

func (g generator) nested(class *tables.Class, depth int) any {
	concrete := class.Concrete()
	if depth > 2 || len(concrete) == 0 && class.Abstract {
		return nil
	} else if class.IsA("mo.BaseMo") {
		return nil // only bulk calls embed objects, and requests has theirs
	}
	config := g.object(class, depth+1)
	if len(concrete) > 1 {
		subtype := concrete[g.IntN(len(concrete))]
		own := object{}
		for _, p := range settable(subtype) {
			if class.Property(p.Name) == nil && p.Kind <= tables.Int && !p.Is(tables.Array) && g.IntN(2) == 0 {
				if value := g.member(p, depth); value != nil {
					own[p.Name] = value
				}
			}
		}
		encoded, _ := json.Marshal(own)
		config["object_type"], config["additional_properties"] = subtype.Name, string(encoded)
	}
	return config
}
