package models

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"reflect"
	"strings"

	"terraform-provider-intersight/codegen/api"
)

// Parse reads the classes back from the source of the client's models.
func Parse(source []byte) (api.Description, error) {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	d := api.Description{}
	for node := range ast.Preorder(file) {
		spec, ok := node.(*ast.TypeSpec)
		if !ok {
			continue
		}
		name, class, err := parseClass(spec.Type)
		if err != nil {
			return nil, fmt.Errorf("type %s: %w", spec.Name, err)
		}
		d[name] = class
	}
	return d, nil
}

func parseClass(model ast.Expr) (name string, c *api.Class, err error) {
	fields, ok := model.(*ast.StructType)
	if !ok {
		return "", nil, errors.New("is not a struct")
	}
	c = &api.Class{Properties: map[string]*api.Property{}}
	for _, field := range fields.Fields.List {
		if field.Tag == nil || len(field.Names) != 1 {
			return "", nil, errors.New("has a field without a name or tag")
		}
		tag := reflect.StructTag(strings.Trim(field.Tag.Value, "`"))
		switch {
		case field.Names[0].Name == classField:
			err = classFacts(&name, c).read(tag)
		case tag.Get(inheritedTag) == "":
			property, _, _ := strings.Cut(tag.Get("json"), ",")
			c.Properties[property], err = parseProperty(types.ExprString(field.Type), tag)
		}
		if err != nil {
			return "", nil, fmt.Errorf("field %s: %w", field.Names[0], err)
		}
	}
	return name, c, nil
}

func parseProperty(goType string, tag reflect.StructTag) (*api.Property, error) {
	p := &api.Property{Type: api.Object}
	if err := propertyFacts(p).read(tag); err != nil {
		return nil, err
	}
	goType, p.Array = strings.CutPrefix(goType, "[]")
	for t, name := range goTypes {
		if strings.TrimPrefix(name, "*") == strings.TrimPrefix(goType, "*") && p.Class != api.MoRef {
			p.Type = t
		}
	}
	return p, nil
}
