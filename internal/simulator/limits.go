package simulator

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"terraform-provider-intersight/provider/tables"
)

// exempt reports whether limits do not apply: a property's unset or present value always passes.
func (f field) exempt(value any) bool {
	return f.Limits == nil || value == f.old || value == f.owner.blank[f.Name]
}

func (f field) violation(constraint, wanted string, limit any) error {
	return invalid("barcelona_property_constraints_"+constraint+"_validation", "The property '%s:%s' must "+wanted+" %v.", f.owner.Name, f.path, limit)
}

func checkText(f field, text string) error {
	limits := f.Limits
	if limits == nil {
		return nil
	}
	length := utf8.RuneCountInString(text)
	var err error
	switch {
	case len(limits.Enum) > 0 && !slices.Contains(limits.Enum, text):
		err = f.violation("enum", "be one of", strings.Join(limits.Enum, ", "))
	case length < limits.MinLength:
		err = f.violation("min_length", "have a length of at least", limits.MinLength)
	case limits.MaxLength > 0 && length > limits.MaxLength:
		err = f.violation("max_length", "have a length of at most", limits.MaxLength)
	case !matches(limits.Pattern, text):
		err = f.violation("pattern", "match", limits.Pattern)
	}
	switch {
	case err == nil:
		return nil
	case text == "" && (f.path == "Name" || len(limits.Enum) > 0 && f.Is(tables.HasDefault)):
		return required(f.owner.Name, f.path)
	case text == "" && !f.Is(tables.Array) || f.exempt(text):
		return nil
	}
	return err
}

func checkNumber(f field, n json.Number) error {
	limits := f.Limits
	switch {
	case f.exempt(n):
		return nil
	case len(limits.Enum) > 0 && !slices.Contains(limits.Enum, n.String()):
		return f.violation("enum", "be one of", strings.Join(limits.Enum, ", "))
	case limits.Min != "" && compareNumbers(n, json.Number(limits.Min)) < 0:
		return f.violation("min_integer", "be at least", json.Number(limits.Min))
	case limits.Max != "" && compareNumbers(n, json.Number(limits.Max)) > 0:
		return f.violation("max_integer", "be at most", json.Number(limits.Max))
	}
	return nil
}

func checkCount(f field, count int) error {
	switch {
	case f.Limits == nil || count == 0:
		return nil
	case count < f.Limits.MinItems:
		return f.violation("min_items", "have a length of at least", f.Limits.MinItems)
	case f.Limits.MaxItems > 0 && count > f.Limits.MaxItems:
		return f.violation("max_items", "have a length of at most", f.Limits.MaxItems)
	}
	return nil
}

var patterns sync.Map // text to *regexp.Regexp, which is nil where Go lacks the syntax

func matches(pattern, text string) bool {
	cached, ok := patterns.Load(pattern)
	if !ok {
		cached, _ = regexp.Compile(pattern)
		patterns.Store(pattern, cached)
	}
	compiled := cached.(*regexp.Regexp)
	return compiled == nil || compiled.MatchString(text)
}
