package cisco

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"terraform-provider-intersight/codegen/api"
)

const pathPrefix = "/api/v1/"

type pathItem struct {
	Get    *operation `json:"get"`
	Post   *operation `json:"post"`
	Patch  *operation `json:"patch"`
	Delete *operation `json:"delete"`
}

type operation struct {
	RequestBody payload            `json:"requestBody"`
	Responses   map[string]payload `json:"responses"`
}

type payload struct {
	Content map[string]struct {
		Schema struct {
			Ref string `json:"$ref"`
		} `json:"schema"`
	} `json:"content"`
}

// class returns the class that the operation sends or receives, if any. Plurals
// are too irregular to take it from the path.
func (o *operation) class() string {
	for _, p := range []payload{o.RequestBody, o.Responses["200"]} {
		if ref := p.Content["application/json"].Schema.Ref; ref != "" {
			return strings.TrimSuffix(schemaName(ref), ".Response")
		}
	}
	return ""
}

// A collection gathers what its two paths, with and without {Moid}, offer.
type collection struct {
	class   string
	offered []api.Operation
}

func (c *collection) add(op api.Operation, o *operation) {
	if o == nil {
		return
	}
	c.offered = append(c.offered, op)
	if c.class == "" {
		c.class = o.class()
	}
}

func (c *collection) operations() []api.Operation {
	return slices.DeleteFunc(slices.Clone(api.Operations), func(op api.Operation) bool {
		return !slices.Contains(c.offered, op)
	})
}

// collections returns the collections by path, such as "ntp/Policies".
func (im *importer) collections() (map[string]*collection, error) {
	collections := map[string]*collection{}
	for path, raw := range api.Sorted(im.doc.Paths) {
		if strings.HasPrefix(path, pathPrefix+"telemetry/") {
			continue // Druid queries, not objects
		}
		if err := im.addPath(collections, path, raw); err != nil {
			return nil, fmt.Errorf("paths.%s: %w", path, err)
		}
	}
	return collections, nil
}

func (im *importer) addPath(collections map[string]*collection, path string, raw []byte) error {
	name, isObject := strings.CutSuffix(strings.TrimPrefix(path, pathPrefix), "/{Moid}")
	if strings.Count(name, "/") != 1 || !strings.HasPrefix(path, pathPrefix) {
		return errors.New("is not like " + pathPrefix + "{namespace}/{collection}[/{Moid}]")
	}
	var item pathItem
	if err := decode(raw, &item); err != nil {
		return err
	}
	if collections[name] == nil {
		collections[name] = &collection{}
	}
	c := collections[name]
	if isObject {
		c.add(api.Get, item.Get)
		c.add(api.Update, item.Patch)
		c.add(api.Delete, item.Delete)
	} else {
		c.add(api.List, item.Get)
		c.add(api.Create, item.Post)
	}
	if c.class == "" {
		return errors.New("no operation names a class")
	}
	_, err := im.need(c.class)
	return err
}
