package engine

import (
	"cmp"
	"slices"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

const (
	writeOnlySuffix = "_wo"
	versionSuffix   = "_wo_version"
)

// A secrecy says which secrets count.
type secrecy uint8

const (
	returned secrecy = 1 << iota // by the server
	withheld
	anySecret = returned | withheld
)

type secretQuestion struct {
	class *tables.Class
	kind  secrecy
}

// isSensitive reports whether a property is or holds a secret of the kind.
func (e *Engine) isSensitive(p *tables.Property, kind secrecy) bool {
	if p.Kind != tables.Object {
		return isSecret(p, kind)
	}
	question := secretQuestion{tables.Find(p.Class), kind}
	return e.secrets.get(question, func() bool { return holdsSecret(question.class, kind, map[*tables.Class]bool{}) })
}

func isSecret(p *tables.Property, kind secrecy) bool {
	if p.Is(tables.WriteOnly) {
		return p.Is(tables.Secret) && kind&withheld != 0
	}
	return p.Is(tables.Secret) && kind&returned != 0
}

func holdsSecret(class *tables.Class, kind secrecy, seen map[*tables.Class]bool) bool {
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
			return isSecret(p, kind) || p.Kind == tables.Object && holdsSecret(tables.Find(p.Class), kind, seen)
		})
	})
}

// returnsSecrets reports whether a data source's results are sensitive.
func (e *Engine) returnsSecrets(class *tables.Class) bool {
	return slices.ContainsFunc(class.Properties(), func(p *tables.Property) bool { return !p.Is(tables.Hidden) && e.isSensitive(p, returned) })
}

// dropSecrets removes the secrets that an answer was not expected to have.
func dropSecrets(declared *tables.Class, value any) {
	for _, member := range list(value) {
		dropSecrets(declared, member)
	}
	doc := object(value)
	class := cmp.Or(tables.Find(text(doc["ObjectType"])), declared)
	for name, inner := range doc {
		switch p := class.Property(name); {
		case p == nil:
		case p.Is(tables.Secret):
			delete(doc, name)
		case p.Kind == tables.Object:
			dropSecrets(tables.Find(p.Class), inner)
		}
	}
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

// gainsTwin reports whether the secret is set through its twin, and was not at the last apply.
func (c *Call) gainsTwin(f *field) bool {
	twin := f.Attribute + writeOnlySuffix
	return c.Config[twin] != nil && c.record.Wrote[twin] == nil
}

// losesTwin reports whether this write takes away a secret that was set through
// its twin. That needs a change of version: an ephemeral value may be null in
// any run that does not rotate it.
func (c *Call) losesTwin(f *field) bool {
	twin := f.Attribute + writeOnlySuffix
	return c.Config[twin] == nil && c.record.Wrote[twin] != nil &&
		(c.written[f.Attribute] != nil || c.Changes(f.Attribute+versionSuffix) && c.Config[f.Attribute+versionSuffix] == nil)
}

// addWriteOnly sends the secrets that never reach state, when their version changes.
func (c *Call) addWriteOnly(body client.Document) {
	for version, f := range c.resource.versioned {
		_, sendsPlain := body[f.Name]
		if secret := text(c.Config[f.Attribute+writeOnlySuffix]); secret != "" && (c.gainsTwin(f) || c.Changes(version) || sendsPlain) {
			body[f.Name] = secret
		} else if c.losesTwin(f) && !sendsPlain {
			body[f.Name] = ""
		}
	}
}

// noteTwins marks in the next record the secrets that are set through their twins.
func (c *Call) noteTwins(wrote Values) {
	for _, f := range c.resource.versioned {
		if twin := f.Attribute + writeOnlySuffix; c.Config[twin] != nil || c.record.Wrote[twin] != nil && !c.losesTwin(f) {
			wrote[twin] = true
		}
	}
}

// hideWriteOnly keeps a secret that was set through its twin out of state, even
// if the server returns it.
func (c *Call) hideWriteOnly(state Values) {
	for _, f := range c.resource.versioned {
		if c.record.Wrote[f.Attribute+writeOnlySuffix] != nil {
			state[f.Attribute] = ""
		}
	}
}
