package main

import (
	"cmp"
	"fmt"

	"terraform-provider-intersight/codegen/api"
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

const replaces = "**Replaces.**"

// A page is the work on one subject.
type page struct {
	*manual
	subject
	// facts is zero for a data source.
	facts engine.ResourceFacts
	// linked holds the nested objects, in the order in which they were first linked to.
	linked []object
}

// A view is what a template prints.
type view struct {
	section
	engine.ResourceFacts
	Type, Namespace, Notes string
	// Counterpart is the page of the same class's other kind, if there is one.
	Counterpart string
	Example     string
	Skeleton    bool
	Deletes     bool
	// Managed is true of all but the few classes that lack the attributes of every object.
	Managed bool
	// Options has the attributes that the provider adds.
	Options table
	Nested  []section
}

// Minutes is the default timeout.
func (v view) Minutes() float64 { return v.Timeout.Minutes() }

func (p *page) view(counterpart *kind) view {
	namespace, _ := api.Split(p.class.Name)
	example, handwritten := p.example(p.subject)
	return view{
		section: p.section(object{class: p.class}), ResourceFacts: p.facts,
		Type: p.class.TypeName, Namespace: namespace,
		Counterpart: when(p.class.Can(counterpart.operation), counterpart.page(p.class)),
		Example:     example, Skeleton: !handwritten,
		Deletes: p.class.Can(tables.Delete), Managed: p.class.IsA(api.BaseMo),
		Nested: p.linkedSections(),
	}
}

func (m *manual) summary(class *tables.Class) string {
	var prose string
	if imported := m.imported[class.Name]; imported != nil {
		prose = plain(imported.Prose)
	}
	return cmp.Or(linkTypes(m.ours[class.Name].Summary), prose)
}

func (m *manual) resourcePage(class *tables.Class) view {
	p := page{manual: m, subject: subject{resources, class}, facts: m.engine.DescribeResource(class)}
	v := p.view(dataSources)
	v.Notes = m.ours.notes(class)
	for name, attribute := range p.facts.Added {
		if attribute.Optional {
			v.Options = append(v.Options, p.addedRow(name, attribute))
		} else {
			v.ReadOnly = append(v.ReadOnly, p.addedRow(name, attribute))
		}
	}
	for secret, twin := range p.facts.Twins {
		v.Options = append(v.Options,
			row{name: code(twin.Value), kind: "string", notes: fmt.Sprintf("Sensitive. %s: sets %s and stays out of plan and state.",
				link("Write-only", commonPage+"#secrets"), code(secret))},
			row{name: code(twin.Version), kind: "integer", notes: join(" ", when(p.facts.Replaces[twin.Version], replaces),
				fmt.Sprintf("Change it to send %s again.", code(twin.Value)))},
		)
	}
	return v
}

func (m *manual) dataSourcePage(class *tables.Class) view {
	p := page{manual: m, subject: subject{dataSources, class}}
	v := p.view(resources)
	v.Options = p.queryOptions()
	return v
}

// commonPage describes what all types share, with the options of data sources.
func (m *manual) commonPage() view {
	p := page{manual: m, subject: subject{resources, tables.Find(api.BaseMo)}}
	return view{section: p.section(object{class: p.class}), Options: p.queryOptions(), Nested: p.linkedSections()}
}

func (p *page) queryOptions() table {
	var options table
	for name, attribute := range engine.DescribeQueryOptions() {
		options = append(options, p.addedRow(name, attribute))
	}
	return options
}
