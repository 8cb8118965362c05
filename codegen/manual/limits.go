package main

import (
	"fmt"
	"strconv"
	"strings"

	"terraform-provider-intersight/provider/tables"
)

// Past these, a list or a pattern goes to the page of long lists.
const (
	maxValues        = 24
	maxPatternLength = 60
)

// allowed says which values a property of the class takes.
func (m *manual) allowed(class *tables.Class, p *tables.Property) string {
	l := p.Limits
	if l == nil {
		return ""
	}
	qualified := declarer(class, p).Name + "." + p.Name
	return join("; ",
		m.values(qualified, p),
		between(l.Min, l.Max, ""),
		between(count(l.MinLength), count(l.MaxLength), "characters"),
		m.pattern(qualified, l.Pattern),
		between(count(l.MinItems), count(l.MaxItems), "members"),
	)
}

// declarer returns the ancestor that the class has the property from.
func declarer(class *tables.Class, p *tables.Property) *tables.Class {
	if parent := tables.Find(class.Parent); parent.Property(p.Name) == p {
		return declarer(parent, p)
	}
	return class
}

func (m *manual) values(property string, p *tables.Property) string {
	values := make([]string, len(p.Limits.Enum))
	for i, value := range p.Limits.Enum {
		values[i] = literal(value)
	}
	text := strings.Join(values, ", ")
	if len(values) > maxValues {
		return m.lists.link(fmt.Sprintf("one of %d values", len(values)), "Values of "+property, text)
	}
	return text
}

func (m *manual) pattern(property, pattern string) string {
	// Renderers disagree on a pipe that is escaped twice in a table.
	if len(pattern) > maxPatternLength || strings.Contains(pattern, `\|`) {
		return "matches " + m.lists.link("a pattern", "Pattern of "+property, "```text\n"+pattern+"\n```")
	}
	return when(pattern != "", "matches "+code(pattern))
}

func between(low, high, unit string) string {
	switch {
	case low == "" && high == "":
		return ""
	case low == high:
		return join(" ", low, unit)
	case low == "":
		return join(" ", "at most", high, unit)
	case high == "":
		return join(" ", "at least", low, unit)
	}
	return join(" ", low, "to", high, unit)
}

func count(n int) string { return when(n > 0, strconv.Itoa(n)) }

func literal(value string) string {
	if value == "" {
		return code(`""`)
	}
	return code(value)
}
