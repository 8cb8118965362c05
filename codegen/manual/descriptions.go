package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"terraform-provider-intersight/codegen/api"
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

const descriptionsFile = "openapi/descriptions.yaml"

// descriptions are our own words, by class. All but a summary also hold for the class's descendants.
type descriptions map[string]description

type description struct {
	Summary    string            `yaml:"summary"`
	Notes      string            `yaml:"notes"`
	Properties map[string]string `yaml:"properties"`
	// Added describes the attributes that the provider adds.
	Added map[string]string `yaml:"added"`
}

func readDescriptions(path string) (descriptions, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	var d descriptions
	if err := decoder.Decode(&d); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return d, nil
}

// inherited returns the text that is nearest to the class among its ancestors.
func inherited(class *tables.Class, text func(class string) string) string {
	for ; class != nil; class = tables.Find(class.Parent) {
		if found := text(class.Name); found != "" {
			return found
		}
	}
	return ""
}

func (d descriptions) notes(class *tables.Class) string {
	return linkTypes(inherited(class, func(name string) string { return d[name].Notes }))
}

func (d descriptions) property(class *tables.Class, property string) string {
	return linkTypes(inherited(class, func(name string) string { return d[name].Properties[property] }))
}

// added falls back on the base class, for the few types that do not descend from it.
func (d descriptions) added(class *tables.Class, attribute string) string {
	text := func(name string) string { return d[name].Added[attribute] }
	return linkTypes(cmp.Or(inherited(class, text), text(api.BaseMo)))
}

var typeMention = regexp.MustCompile("`intersight_\\w+`")

// mentioned returns the class of a type that a text names, or nil.
func mentioned(mention string) *tables.Class { return classOfType(strings.Trim(mention, "`")) }

func linkTypes(text string) string {
	return typeMention.ReplaceAllStringFunc(text, func(mention string) string { return linkToClass(mention, mentioned(mention)) })
}

// check reports what the descriptions name that is gone, and the added attributes that they leave out.
func (d descriptions) check(e *engine.Engine) error {
	var problems []error
	for name, entry := range api.Sorted(d) {
		for _, gone := range entry.gone(e, name) {
			problems = append(problems, fmt.Errorf("%s is described or mentioned, but does not exist", gone))
		}
	}
	if len(problems) > 0 {
		return errors.Join(problems...)
	}
	for _, class := range resources.classes() {
		for attribute := range api.Sorted(e.DescribeResource(class).Added) {
			if d.added(class, attribute) == "" {
				problems = append(problems, fmt.Errorf("the provider adds %s to %s, which has no description", attribute, class.Name))
			}
		}
	}
	return errors.Join(problems...)
}

func (d description) gone(e *engine.Engine, name string) []string {
	class := tables.Find(name)
	if class == nil {
		return []string{name}
	}
	var gone []string
	texts := []string{d.Summary, d.Notes}
	for property, text := range api.Sorted(d.Properties) {
		if texts = append(texts, text); class.Property(property) == nil {
			gone = append(gone, name+"."+property)
		}
	}
	for attribute, text := range api.Sorted(d.Added) {
		has := func(c *tables.Class) bool {
			return c.Can(tables.Create) && e.DescribeResource(c).Added[attribute] != nil
		}
		if texts = append(texts, text); engine.DescribeQueryOptions()[attribute] == nil && !slices.ContainsFunc(class.Concrete(), has) {
			gone = append(gone, name+"."+attribute)
		}
	}
	for _, mention := range typeMention.FindAllString(strings.Join(texts, " "), -1) {
		if mentioned(mention) == nil {
			gone = append(gone, mention)
		}
	}
	return gone
}
