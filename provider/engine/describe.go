package engine

import (
	"maps"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/provider/tables"
)

// ResourceFacts are what the manual says of a resource beyond the tables.
type ResourceFacts struct {
	Job, Shared, TakesOver       bool
	Importable, ImportableByName bool
	Timeout                      time.Duration
	// Added holds the attributes that are no property of the class, less the write-only twins.
	Added map[string]*schema.Schema
	// Replaces holds the attributes whose change needs a new object.
	Replaces map[string]bool
	// Twins holds, by the attribute of a secret, its write-only twin.
	Twins map[string]Twin
}

// A Twin names the attributes that set a secret without it reaching state.
type Twin struct{ Value, Version string }

// FieldFacts are a property as its overlays leave it.
type FieldFacts struct {
	*tables.Property
	// Target is the class of an Object, or what a Reference points to.
	Target *tables.Class
	Quirks Quirks
	// Set is true of a list whose order means nothing.
	Set bool
	// Sensitive is true of what is or holds a secret.
	Sensitive bool
}

// DescribeResource returns the facts about a class that can be created.
func (e *Engine) DescribeResource(class *tables.Class) ResourceFacts {
	r := e.resources[class.TypeName]()
	importable := r.Can(tables.Get) && !r.is(Unstored)
	facts := ResourceFacts{
		Job: r.is(Job), Shared: r.is(Shared), TakesOver: r.isNamedInOrganization() && r.takesOver("any name"),
		Importable: importable, ImportableByName: importable && r.isNamedInOrganization(),
		Timeout:  r.timeout,
		Added:    maps.Clone(r.local),
		Replaces: map[string]bool{extras: !r.Can(tables.Update), Triggers: r.is(Job)},
		Twins:    map[string]Twin{},
	}
	for _, f := range r.fields {
		facts.Replaces[f.Attribute] = f.sendable() && r.replaces(f)
	}
	for version, f := range r.versioned {
		twin := Twin{Value: f.Attribute + writeOnlySuffix, Version: version}
		facts.Twins[f.Attribute], facts.Replaces[version] = twin, r.replaces(f)
		delete(facts.Added, twin.Value)
		delete(facts.Added, twin.Version)
	}
	return facts
}

// DescribeFields returns the properties of a class, hidden ones included.
func (e *Engine) DescribeFields(class *tables.Class) []FieldFacts {
	var facts []FieldFacts
	for _, p := range class.Properties() {
		f := e.shapeOf(class).byName[p.Name]
		facts = append(facts, FieldFacts{Property: p, Target: f.target, Quirks: f.quirks, Set: f.isSet(), Sensitive: e.isSensitive(p, anySecret)})
	}
	return facts
}

// DescribeQueryOptions returns the attributes that every data source adds to those of its class.
func DescribeQueryOptions() map[string]*schema.Schema { return maps.Clone(queryOptions) }

func (r *resource) isNamedInOrganization() bool {
	return r.byName["Name"] != nil && r.byName["Organization"] != nil
}
