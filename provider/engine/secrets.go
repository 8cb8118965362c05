package engine

import (
	"slices"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/provider/tables"
)

const (
	writeOnlySuffix = "_wo"
	versionSuffix   = "_wo_version"
)

type secretQuestion struct {
	class    *tables.Class
	returned bool
}

// isSensitive reports whether a property is or holds a secret. With returned,
// only the secrets that the server gives back count.
func (e *Engine) isSensitive(p *tables.Property, returned bool) bool {
	if p.Kind != tables.Object {
		return isSecret(p, returned)
	}
	question := secretQuestion{tables.Find(p.Class), returned}
	return e.secrets.get(question, func() bool { return holdsSecret(question.class, returned, map[*tables.Class]bool{}) })
}

func isSecret(p *tables.Property, returned bool) bool {
	return p.Is(tables.Secret) && (!returned || !p.Is(tables.WriteOnly))
}

func holdsSecret(class *tables.Class, returned bool, seen map[*tables.Class]bool) bool {
	// A subtype's secrets travel in additional_properties. An embedded object
	// could be of any class at all, so it counts as what it is declared to be.
	classes := []*tables.Class{class}
	if class.Name != managedObject {
		classes = append(classes, class.Concrete()...)
	}
	return slices.ContainsFunc(classes, func(class *tables.Class) bool {
		if seen[class] {
			return false
		}
		seen[class] = true
		return slices.ContainsFunc(class.Properties(), func(p *tables.Property) bool {
			return isSecret(p, returned) || p.Kind == tables.Object && holdsSecret(tables.Find(p.Class), returned, seen)
		})
	})
}

// addWriteOnlyTwin adds a way to set a top-level secret that never reaches state.
func (r *resource) addWriteOnlyTwin(f *field) {
	twin, version := f.Attribute+writeOnlySuffix, f.Attribute+versionSuffix
	r.local[twin] = &schema.Schema{
		Type: schema.TypeString, Optional: true, Sensitive: true, WriteOnly: true,
		ValidateFunc: f.validate, ConflictsWith: []string{f.Attribute},
	}
	r.local[version] = &schema.Schema{Type: schema.TypeInt, Optional: true}
	put(&r.versioned, version, f)
}

// hideWriteOnly keeps a secret that was set through its twin out of state, even
// if the server returns it.
func (c *Call) hideWriteOnly(state Values) {
	for _, f := range c.resource.versioned {
		if c.Config[f.Attribute+writeOnlySuffix] != nil || c.record.Wrote[f.Attribute+writeOnlySuffix] != nil && c.Config == nil {
			state[f.Attribute] = ""
		}
	}
}
