package main

import (
	"embed"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"

	"terraform-provider-intersight/codegen/api"
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/overlay"
	"terraform-provider-intersight/provider/tables"
)

var (
	//go:embed templates
	templateFiles embed.FS
	templates     = template.Must(template.ParseFS(templateFiles, "templates/*"))

	// blankLines are what the sections that a page lacks leave behind.
	blankLines = regexp.MustCompile(`\n{3,}`)
)

// A manual is all that the pages are made from.
type manual struct {
	engine *engine.Engine
	ours   descriptions
	// imported has Cisco's prose, if the import kept it.
	imported api.Description
	examples map[subject]string
	lists    longLists
}

// A subject is one resource or data source.
type subject struct {
	*kind
	class *tables.Class
}

func load(root string) (*manual, error) {
	m := &manual{engine: engine.New(overlay.All())}
	var err error
	if m.imported, err = api.Read(filepath.Join(root, "openapi")); err != nil {
		return nil, err
	}
	if m.ours, err = readDescriptions(filepath.Join(root, descriptionsFile)); err != nil {
		return nil, err
	}
	if err := m.ours.check(m.engine); err != nil {
		return nil, fmt.Errorf("%s: %w", descriptionsFile, err)
	}
	m.examples, err = readExamples(root)
	return m, err
}

// pages returns every generated page, by its path below docsDir.
func (m *manual) pages() (map[string]string, error) {
	pages := map[string]string{}
	var err error
	render := func(name, template string, data any) {
		var text strings.Builder
		err = errors.Join(err, templates.ExecuteTemplate(&text, template, data))
		pages[name] = strings.TrimSpace(blankLines.ReplaceAllString(text.String(), "\n\n")) + "\n"
	}
	for _, class := range resources.classes() {
		render(resources.page(class), "resource.md.tmpl", m.resourcePage(class))
	}
	for _, class := range dataSources.classes() {
		render(dataSources.page(class), "data-source.md.tmpl", m.dataSourcePage(class))
	}
	render(commonPage, "common-attributes.md.tmpl", m.commonPage())
	render(listsPage, "long-lists.md.tmpl", m.lists.sorted())
	return pages, err
}
