package cisco

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	"terraform-provider-intersight/codegen/api"
)

type importer struct {
	doc       *document
	keepProse bool
	classes   api.Description
	// pending names the classes that are known to be needed and not yet read.
	pending []string
	// instantiable holds the members of ClassId enums, which is how the dialect tells concrete from abstract.
	instantiable map[string]bool
}

// classSchema is a class: allOf holds its parent and its own properties, but
// for the roots of the hierarchy, which have their properties at the top.
type classSchema struct {
	classPart
	AllOf []classPart `json:"allOf"`
}

type classPart struct {
	Ref         string                     `json:"$ref"`
	Description string                     `json:"description"`
	Properties  map[string]json.RawMessage `json:"properties"`
}

// run reads the modelled classes and whatever they and the paths refer to. That
// leaves out response envelopes, errors and the telemetry query language.
func (im *importer) run() error {
	im.pending = []string{api.BaseMo, api.MoRef}
	for name, raw := range api.Sorted(im.doc.Components.Schemas) {
		if bytes.Contains(raw, []byte(`"x-allOf-name"`)) {
			im.pending = append(im.pending, name)
		}
	}
	collections, err := im.collections()
	if err != nil {
		return err
	}
	for ; len(im.pending) > 0; im.pending = im.pending[1:] {
		name := im.pending[0]
		if im.classes[name] != nil {
			continue
		}
		if im.classes[name], err = im.class(name); err != nil {
			return fmt.Errorf("components.schemas.%s: %w", name, err)
		}
	}
	if err := im.classes.ValidateAncestry(); err != nil {
		return err
	}
	for path, c := range api.Sorted(collections) {
		class := im.classes[c.class]
		if class.Collection != "" {
			return fmt.Errorf("paths.%s%s: %s is also served at %s", pathPrefix, path, c.class, class.Collection)
		}
		class.Collection, class.Operations = path, c.operations()
	}
	for name, c := range im.classes {
		c.Abstract = !im.instantiable[name] && im.classes.Properties(name)["ClassId"] != nil
	}
	im.dropRepeats()
	return nil
}

func (im *importer) class(name string) (*api.Class, error) {
	var schema classSchema
	if err := im.schema(name, &schema); err != nil {
		return nil, err
	}
	c := &api.Class{Prose: im.prose(schema.Description), Properties: map[string]*api.Property{}}
	for _, part := range append(schema.AllOf, schema.classPart) {
		var err error
		if part.Ref != "" {
			if c.Parent != "" {
				return nil, fmt.Errorf("allOf: has a second parent besides %s", c.Parent)
			}
			if c.Parent, err = im.need(schemaName(part.Ref)); err != nil {
				return nil, fmt.Errorf("allOf: %w", err)
			}
		}
		for name, raw := range api.Sorted(part.Properties) {
			if c.Properties[name], err = im.property(name, raw); err != nil {
				return nil, fmt.Errorf("property %s: %w", name, err)
			}
		}
	}
	return c, nil
}

// dropRepeats removes what a class declares just as it inherits it: ClassId and
// ObjectType, in most abstract classes.
func (im *importer) dropRepeats() {
	for _, c := range im.classes {
		inherited := im.classes.Properties(c.Parent)
		for name, p := range c.Properties {
			if reflect.DeepEqual(p, inherited[name]) {
				delete(c.Properties, name)
			}
		}
	}
}

// need queues a class for reading and returns its name.
func (im *importer) need(name string) (string, error) {
	im.pending = append(im.pending, name)
	return name, im.defined(name)
}

func (im *importer) schema(name string, into any) error {
	if err := im.defined(name); err != nil {
		return err
	}
	return decode(im.doc.Components.Schemas[name], into)
}

func (im *importer) defined(name string) error {
	if im.doc.Components.Schemas[name] == nil {
		return fmt.Errorf("schema %q is not defined", name)
	}
	return nil
}

func schemaName(ref string) string { return strings.TrimPrefix(ref, "#/components/schemas/") }

func (im *importer) prose(description string) string {
	if !im.keepProse {
		return ""
	}
	return strings.TrimSpace(strings.ReplaceAll(description, "\r", ""))
}
