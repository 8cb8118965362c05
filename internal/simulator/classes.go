package simulator

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

const (
	baseObject        = "mo.BaseMo"
	basePolicy        = "policy.AbstractPolicy"
	basePool          = "pool.AbstractPool"
	baseProfile       = "policy.AbstractConfigProfile"
	organizationClass = "organization.Organization"
	serverProfile     = "server.Profile"
	clusterProfile    = "fabric.SwitchClusterProfile"
	workflowClass     = "workflow.WorkflowInfo"
)

// serverDefaults are the defaults that the API description does not give.
var serverDefaults = map[string]Object{
	"networkconfig.Policy": {"PreferredIpv6dnsServer": "::", "AlternateIpv6dnsServer": "::"},
}

// A class is a class of the API as this account has it, with its objects.
type class struct {
	*tables.Class
	path       string // "ntp/Policies"
	lineage    []string
	properties map[string]*tables.Property
	// blank holds what each property reads as when it was never set.
	blank    Object
	kinship  kinship
	identity []string
	objects  []*object // oldest first
}

func (c *class) isA(ancestor string) bool { return slices.Contains(c.lineage, ancestor) }

func (c *class) has(property string) bool { return c.properties[property] != nil }

// flagged reports whether the class has the property, with any of the flags.
func (c *class) flagged(property string, flags tables.Flags) bool {
	return c.has(property) && c.properties[property].Is(flags)
}

// inherited returns the table's entry for the class, or for its nearest ancestor that has one.
func inherited[T any](table map[string]T, c *class) (entry T, ok bool) {
	for _, ancestor := range c.lineage {
		if entry, ok = table[ancestor]; ok {
			break
		}
	}
	return entry, ok
}

// class returns nil if the API has no class of that name.
func (a *account) class(name string) *class {
	if c := a.classes[name]; c != nil {
		return c
	}
	described := tables.Find(name)
	if described == nil {
		return nil
	}
	c := &class{Class: described, properties: map[string]*tables.Property{}}
	a.classes[name] = c
	c.path, _ = client.Collection(name)
	for ancestor := described; ancestor != nil; ancestor = tables.Find(ancestor.Parent) {
		c.lineage = append(c.lineage, ancestor.Name)
	}
	for _, p := range described.Properties() {
		lacking := func(ancestor string) bool { return slices.Contains(a.lacks, ancestor+"."+p.Name) }
		if !slices.ContainsFunc(c.lineage, lacking) {
			c.properties[p.Name] = p
		}
	}
	c.kinship = kinshipOf(c)
	c.identity = identityOf(c)
	c.blank = a.blankObject(c)
	return c
}

func (a *account) blankObject(c *class) Object {
	blank := Object{}
	for name, p := range c.properties {
		if !p.Is(tables.WriteOnly) {
			blank[name] = a.blankValue(p)
		}
	}
	if c.has("ObjectType") {
		blank["ClassId"], blank["ObjectType"] = c.Name, c.Name
	}
	if c.isA(baseObject) {
		blank["AccountMoid"], blank["DomainGroupMoid"] = accountMoid, domainGroupMoid
		blank["Owners"], blank["VersionContext"] = []any{accountMoid}, nil
	}
	for name, value := range serverDefaults[c.Name] {
		if c.has(name) {
			blank[name] = value
		}
	}
	return blank
}

func (a *account) blankValue(p *tables.Property) any {
	if p.Is(tables.Array) {
		return []any{}
	}
	switch p.Kind {
	case tables.String:
		return p.Default
	case tables.Bool:
		return p.Default == "true"
	case tables.Int, tables.Float:
		if p.Default == "" {
			return number(0)
		}
		return json.Number(p.Default)
	case tables.Time:
		return "0001-01-01T00:00:00Z"
	case tables.Object:
		// A type that holds itself has no blank yet, which ends the recursion.
		if c := a.class(p.Class); c != nil && c.blank != nil && !c.Abstract && !c.isA(baseObject) {
			blank := overlay(c.blank, nil)
			zeroDisabledRoCE(c, blank)
			return blank
		}
		return nil
	default:
		return nil
	}
}

// typeOf returns the class that a stored nested object says it has.
func (a *account) typeOf(p *tables.Property, nested Object) *class {
	if c := a.class(asText(nested["ObjectType"])); c != nil {
		return c
	}
	return a.class(p.Class)
}

func checkLacks(names []string) error {
	for _, name := range names {
		if tables.Find(name) != nil {
			continue
		}
		dot := strings.LastIndexByte(name, '.')
		if dot < 0 || tables.Find(name[:dot]).Property(name[dot+1:]) == nil {
			return fmt.Errorf("%q is neither a class nor a property, such as bios.Policy.CpuPaLimit", name)
		}
	}
	return nil
}
