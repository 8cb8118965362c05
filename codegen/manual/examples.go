package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"

	"terraform-provider-intersight/provider/tables"
)

// readExamples returns the handwritten examples, and fails on one whose type is gone.
func readExamples(root string) (map[subject]string, error) {
	examples := map[subject]string{}
	for _, k := range kinds {
		files, err := filepath.Glob(filepath.Join(root, k.exampleFile))
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			name := filepath.Base(filepath.Dir(file))
			class := classOfType(name)
			if class == nil || !class.Can(k.operation) {
				return nil, fmt.Errorf("%s: the provider has no %s %q", file, k.keyword, name)
			}
			text, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			examples[subject{k, class}] = strings.TrimSpace(string(text))
		}
	}
	return examples, nil
}

// classOfType returns the class behind a resource or data source, or nil.
func classOfType(name string) *tables.Class {
	if i := slices.IndexFunc(tables.All(), func(class *tables.Class) bool { return class.TypeName == name }); i >= 0 {
		return tables.All()[i]
	}
	return nil
}

func (m *manual) example(s subject) (text string, handwritten bool) {
	if text, handwritten = m.examples[s]; handwritten {
		return text, true
	}
	file := hclwrite.NewEmptyFile()
	body := file.Body().AppendNewBlock(s.keyword, []string{s.class.TypeName, "example"}).Body()
	if s.kind == resources {
		m.sketchResource(s.class, body)
	} else {
		sketchDataSource(s.class, body)
	}
	return strings.TrimSpace(string(file.Bytes())), false
}

func sketchDataSource(class *tables.Class, body *hclwrite.Body) {
	if name := class.Property("Name"); name != nil && name.Kind == tables.String && !name.Is(tables.Array|tables.Hidden) {
		body.SetAttributeValue(name.Attribute, cty.StringVal("example"))
	} else {
		body.SetAttributeValue("max_results", cty.NumberIntVal(10))
	}
}

// sketchResource names the object, sets its first choices, and says where it belongs.
func (m *manual) sketchResource(class *tables.Class, body *hclwrite.Body) {
	const maxChoices = 3
	attributes := m.engine.Resources[class.TypeName].SchemaMap()
	var references []*tables.Property
	for _, p := range class.Properties() {
		switch {
		case p.Is(tables.ReadOnly | tables.Hidden | tables.Deprecated | tables.Array):
		case p.Kind == tables.Reference && (p.Name == "Organization" || p.Is(tables.CreateOnly)):
			references = append(references, p)
		case p.Kind != tables.String:
		case p.Name == "Name":
			if _, problems := attributes[p.Attribute].ValidateFunc("example", p.Attribute); len(problems) == 0 {
				body.SetAttributeValue(p.Attribute, cty.StringVal("example"))
			}
		case p.Default != "" && p.Limits != nil && slices.Contains(p.Limits.Enum, p.Default) && len(body.Attributes()) < maxChoices:
			body.SetAttributeValue(p.Attribute, cty.StringVal(p.Default))
		}
	}
	for _, p := range references {
		target := "0123456789abcdef01234567"
		if p.Name == "Organization" {
			target = "default"
		}
		body.AppendNewBlock(p.Attribute, nil).Body().SetAttributeValue("moid", cty.StringVal(target))
	}
}
