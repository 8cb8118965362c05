package api

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
)

// Names end up in file names, URLs and Go code.
var (
	className      = regexp.MustCompile(`^[a-z][a-zA-Z0-9]*\.[A-Z][a-zA-Z0-9]*$`)
	collectionName = regexp.MustCompile(`^[a-zA-Z0-9]+/[a-zA-Z0-9]+$`)
	propertyName   = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9_]*$`)
	decimal        = regexp.MustCompile(`^-?[0-9]+(\.[0-9]+)?$`)
)

// These limits are several times what the API uses. They also stop at a cycle.
const (
	maxAncestors = 32
	maxNesting   = 32
)

// validate reports the first thing that would keep the description from
// becoming a provider.
func (d Description) validate() error {
	for _, name := range []string{BaseMo, MoRef} {
		if d[name] == nil {
			return fmt.Errorf("class %s is missing", name)
		}
	}
	for name, c := range Sorted(d) {
		if err := c.validate(name); err != nil {
			return fmt.Errorf("class %s: %w", name, err)
		}
	}
	for name, p := range d.All() {
		if err := p.validate(d); err != nil {
			return fmt.Errorf("property %s: %w", name, err)
		}
	}
	if err := d.ValidateAncestry(); err != nil {
		return err
	}
	return errors.Join(d.validateNames(), d.validateNesting())
}

func (c *Class) validate(name string) error {
	switch {
	case !className.MatchString(name):
		return errors.New("the name is not like ntp.Policy")
	case (c.Collection != "" || len(c.Operations) > 0) && !collectionName.MatchString(c.Collection):
		return fmt.Errorf("collection %q is not like ntp/Policies", c.Collection)
	}
	for _, op := range c.Operations {
		if !slices.Contains(Operations, op) {
			return fmt.Errorf("unknown operation %q", op)
		}
	}
	for property := range Sorted(c.Properties) {
		if !propertyName.MatchString(property) {
			return fmt.Errorf("property %q is not a name", property)
		}
	}
	return nil
}

// ValidateAncestry reports a missing ancestor or a cycle. Properties counts on there being neither.
func (d Description) ValidateAncestry() error {
	for name, c := range Sorted(d) {
		for ancestors := 0; c.Parent != ""; ancestors++ {
			if ancestors == maxAncestors {
				return fmt.Errorf("class %s: inherits from itself, or from more than %d classes", name, maxAncestors)
			}
			if d[c.Parent] == nil {
				return fmt.Errorf("class %s: ancestor %s is not defined", name, c.Parent)
			}
			c = d[c.Parent]
		}
	}
	return nil
}

// validateNesting refuses a type whose attributes would contain themselves,
// which a Terraform schema cannot express.
func (d Description) validateNesting() error {
	done := map[string]bool{}
	var visit func(class string, depth int) error
	visit = func(class string, depth int) error {
		if done[class] {
			return nil
		}
		for name, p := range Sorted(d.Properties(class)) {
			if p.Type != Object || p.Hidden {
				continue
			}
			if depth == maxNesting {
				return fmt.Errorf("property %s.%s: contains itself, or is nested more than %d deep", class, name, maxNesting)
			}
			if err := visit(p.Class, depth+1); err != nil {
				return err
			}
		}
		done[class] = true
		return nil
	}
	for name, c := range Sorted(d) {
		if c.Can(Create) || c.Can(List) {
			if err := visit(name, 0); err != nil {
				return err
			}
		}
	}
	return nil
}

// validateNames refuses names that differ in the API but not in Go or Terraform.
func (d Description) validateNames() error {
	types := map[string]string{}
	for class := range Sorted(d) {
		if err := claim(types, class, GoName(class), TypeName(class)); err != nil {
			return fmt.Errorf("class %w", err)
		}
		fields := map[string]string{}
		for name := range Sorted(d.Properties(class)) {
			if err := claim(fields, name, GoName(name), AttributeName(name)); err != nil {
				return fmt.Errorf("class %s: property %w", class, err)
			}
		}
	}
	return nil
}

func claim(owners map[string]string, owner string, names ...string) error {
	for _, name := range names {
		if other, taken := owners[name]; taken {
			return fmt.Errorf("%s: would be named %s, like %s", owner, name, other)
		}
		owners[name] = owner
	}
	return nil
}

func (p *Property) validate(d Description) error {
	switch {
	case p == nil:
		return errors.New("is empty")
	case !slices.Contains(types, p.Type):
		return fmt.Errorf("unknown type %q", p.Type)
	case (p.Type == Object || p.Type == Relationship) && d[p.Class] == nil:
		return fmt.Errorf("class %q is not defined", p.Class)
	}
	if _, err := regexp.Compile(p.Pattern); err != nil {
		return fmt.Errorf("pattern: %w", err)
	}
	for _, bound := range []string{p.Minimum, p.Maximum} {
		if bound != "" && !decimal.MatchString(bound) {
			return fmt.Errorf("bound %q is not a decimal number", bound)
		}
	}
	if p.Default != nil && !p.Type.holds(*p.Default) {
		return fmt.Errorf("default %q is not of type %s", *p.Default, p.Type)
	}
	for _, member := range p.Enum {
		if !p.Type.holds(member) {
			return fmt.Errorf("enum member %q is not of type %s", member, p.Type)
		}
	}
	return nil
}

// holds reports whether the text spells a value of the type.
func (t Type) holds(text string) bool {
	switch t {
	case Boolean:
		return text == "true" || text == "false"
	case Integer:
		_, err := strconv.ParseInt(text, 10, 64)
		return err == nil
	case Number:
		return decimal.MatchString(text)
	default:
		return true
	}
}
