package simulator

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"terraform-provider-intersight/provider/tables"
)

// A projection is a query's $select and $expand.
type projection struct {
	selected []string // nil for every property
	expanded map[string]projection
}

func (a *account) parseProjection(c *class, query url.Values) (projection, error) {
	p := projection{expanded: map[string]projection{}}
	for _, term := range splitOutsideParentheses(query.Get("$select"), ',') {
		name, _, _ := strings.Cut(strings.ReplaceAll(term, "/", "."), ".")
		// The descendants of an abstract class have more than it does.
		if !c.has(name) && !c.Abstract {
			return p, unknownField("$select", name)
		}
		p.selected = append(p.selected, name, "Moid", "ClassId", "ObjectType")
	}
	for _, term := range splitOutsideParentheses(query.Get("$expand"), ',') {
		name, options, _ := strings.Cut(term, "(")
		target := a.class(baseObject)
		if property := c.properties[name]; property != nil && property.Kind == tables.Reference {
			target = a.class(property.Class)
		} else if !c.Abstract {
			return p, unknownField("$expand", name)
		}
		nested := url.Values{}
		for _, option := range splitOutsideParentheses(strings.TrimSuffix(options, ")"), ';') {
			key, value, _ := strings.Cut(option, "=")
			nested.Set(key, value)
		}
		var err error
		if p.expanded[name], err = a.parseProjection(target, nested); err != nil {
			return p, err
		}
	}
	return p, nil
}

func unknownField(option, name string) error {
	return refuse(http.StatusForbidden, "InvalidUrl", "simulator_unknown_field", "%s names the unknown field '%s'.", option, name)
}

func splitOutsideParentheses(text string, separator rune) []string {
	var parts []string
	depth, start := 0, 0
	for i, r := range text + string(separator) {
		switch {
		case r == '(':
			depth++
		case r == ')':
			depth--
		case r == separator && (depth <= 0 || i == len(text)):
			if part := strings.TrimSpace(text[start:i]); part != "" {
				parts = append(parts, part)
			}
			start = i + 1
		}
	}
	return parts
}

func (a *account) project(o *object, p projection) Object {
	shown := a.render(o)
	if p.selected != nil {
		maps.DeleteFunc(shown, func(name string, _ any) bool { return !slices.Contains(p.selected, name) })
	}
	for name, nested := range p.expanded {
		if value, ok := shown[name]; ok {
			shown[name] = mapMembers(value, func(ref any) any {
				if target := a.follow(ref); target != nil {
					return a.project(target, nested)
				}
				return ref
			})
		}
	}
	return shown
}
