package simulator

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"
)

const maxFilterDepth = 100

// A filter is a parsed $filter or selector.
type filter struct {
	condition
	properties []string // the top-level properties that it reads
}

type condition struct {
	test  func(scope) bool
	hints []hint
}

// A hint says that a condition holds only where the path has one of the values, so that an index can serve.
type hint struct {
	path   string
	values []string
}

// A scope gives values to the names in a filter.
type scope struct {
	property  func(name string) any
	variables map[string]any // of any() and all()
}

// An operand yields the values at a path, perhaps through a function.
type operand struct {
	path   string // "" if a function changes the values
	values func(scope) []any
}

// A quote that nothing closes is a token of its own, which no rule accepts.
var filterToken = regexp.MustCompile(`'(?:[^']|'')*'|\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)|[^\s(),:']+|\S`)

// A filterParser keeps its first error and then runs out of tokens, so its rules need not check for one.
type filterParser struct {
	tokens     []string
	now        time.Time
	depth      int
	properties []string
	unexpected string
}

func parseFilter(text string, now time.Time) (filter, error) {
	p := &filterParser{tokens: filterToken.FindAllString(text, -1), now: now}
	if len(p.tokens) == 0 {
		return filter{condition: condition{test: func(scope) bool { return true }}}, nil
	}
	c := p.or()
	if len(p.tokens) > 0 {
		p.fail(p.next())
	}
	if p.unexpected != "" {
		return filter{}, badQuery("The filter \"%s\" is not valid at %s.", text, p.unexpected)
	}
	return filter{c, p.properties}, nil
}

func (p *filterParser) next() string {
	if len(p.tokens) == 0 {
		return ""
	}
	token := p.tokens[0]
	p.tokens = p.tokens[1:]
	return token
}

func (p *filterParser) accept(token string) bool {
	found := len(p.tokens) > 0 && strings.EqualFold(p.tokens[0], token)
	if found {
		p.next()
	}
	return found
}

func (p *filterParser) expect(token string) {
	if !p.accept(token) {
		p.fail(p.next())
	}
}

func (p *filterParser) fail(token string) {
	if p.unexpected == "" {
		p.unexpected = `"` + token + `"`
		if token == "" {
			p.unexpected = "its end"
		}
	}
	p.tokens = nil
}

// nest counts a level of nesting until the result is called.
func (p *filterParser) nest() (unnest func()) {
	if p.depth++; p.depth > maxFilterDepth {
		p.fail(p.next())
	}
	return func() { p.depth-- }
}

func (p *filterParser) or() condition {
	left := p.and()
	for p.accept("or") {
		x, y := left, p.and()
		left = condition{test: func(s scope) bool { return x.test(s) || y.test(s) }}
		if len(x.hints) == 1 && len(y.hints) == 1 && x.hints[0].path == y.hints[0].path {
			left.hints = []hint{{x.hints[0].path, slices.Concat(x.hints[0].values, y.hints[0].values)}}
		}
	}
	return left
}

func (p *filterParser) and() condition {
	left := p.term()
	for p.accept("and") {
		x, y := left, p.term()
		left = condition{func(s scope) bool { return x.test(s) && y.test(s) }, slices.Concat(x.hints, y.hints)}
	}
	return left
}

var textTests = map[string]func(text, part string) bool{
	"contains": strings.Contains, "startswith": strings.HasPrefix, "endswith": strings.HasSuffix,
}

func (p *filterParser) term() condition {
	defer p.nest()()
	if p.accept("not") {
		return negate(p.term())
	}
	if p.accept("(") {
		defer p.expect(")")
		return p.or()
	}
	word := p.next()
	lower := strings.ToLower(word)
	if test := textTests[lower]; test != nil && p.accept("(") {
		return p.textTest(test)
	}
	if (strings.HasSuffix(lower, "/any") || strings.HasSuffix(lower, "/all")) && p.accept("(") {
		return p.lambda(p.path(word[:len(word)-len("/any")]), strings.HasSuffix(lower, "/all"))
	}
	return p.comparison(p.operand(word))
}

func (p *filterParser) textTest(test func(text, part string) bool) condition {
	subject := p.operand(p.next())
	p.expect(",")
	part := asText(p.literal())
	p.expect(")")
	c := subject.some(func(value any) bool {
		text, ok := value.(string)
		return ok && test(text, part)
	})
	if p.accept("eq") && p.literal() != true {
		return negate(c)
	}
	return c
}

func (p *filterParser) lambda(list operand, all bool) condition {
	if p.accept(")") {
		return list.some(func(any) bool { return true })
	}
	variable := p.next()
	p.expect(":")
	body := p.or()
	p.expect(")")
	return condition{test: func(s scope) bool {
		inner := scope{s.property, map[string]any{}}
		maps.Copy(inner.variables, s.variables)
		for _, member := range list.values(s) {
			if inner.variables[variable] = member; body.test(inner) != all {
				return !all
			}
		}
		return all
	}}
}

var orderings = map[string]func(order int) bool{
	"gt": func(order int) bool { return order > 0 },
	"ge": func(order int) bool { return order >= 0 },
	"lt": func(order int) bool { return order < 0 },
	"le": func(order int) bool { return order <= 0 },
}

func (p *filterParser) comparison(left operand) condition {
	switch {
	case p.accept("eq"), p.accept("in"):
		return left.oneOf(p.literals())
	case p.accept("ne"):
		return negate(left.oneOf(p.literals()))
	}
	operator := p.next()
	holds := orderings[strings.ToLower(operator)]
	if holds == nil {
		p.fail(operator)
	}
	literal := p.literal()
	return left.some(func(value any) bool {
		order, ok := compare(value, literal)
		return ok && holds(order)
	})
}

var textFunctions = map[string]func(string) string{"tolower": strings.ToLower, "toupper": strings.ToUpper}

func (p *filterParser) operand(word string) operand {
	defer p.nest()()
	function := textFunctions[strings.ToLower(word)]
	if function == nil || !p.accept("(") {
		return p.path(word)
	}
	argument := p.operand(p.next())
	p.expect(")")
	return operand{values: func(s scope) []any {
		return asList(mapMembers(argument.values(s), func(value any) any { return function(asText(value)) }))
	}}
}

var propertyPath = regexp.MustCompile(`^[A-Za-z_]\w*([./]\w+)*$`)

func (p *filterParser) path(word string) operand {
	if !propertyPath.MatchString(word) {
		p.fail(word)
		return operand{}
	}
	path := splitPath(word)
	p.properties = append(p.properties, path[0])
	return operand{strings.Join(path, "."), func(s scope) []any {
		root, ok := s.variables[path[0]]
		if !ok {
			root = s.property(path[0])
		}
		return descend(root, path[1:])
	}}
}

func negate(c condition) condition {
	return condition{test: func(s scope) bool { return !c.test(s) }}
}

func (o operand) some(test func(value any) bool) condition {
	return condition{test: func(s scope) bool { return slices.ContainsFunc(o.values(s), test) }}
}

func (o operand) oneOf(literals []any) condition {
	// Clients write 'null' for a relationship that is not set, and '' for a key that a reference lacks.
	null := slices.ContainsFunc(literals, func(literal any) bool { return literal == nil || literal == "null" || literal == "" })
	equal := func(value any) bool {
		return slices.ContainsFunc(literals, func(literal any) bool {
			order, ok := compare(value, literal)
			return ok && order == 0
		})
	}
	c := condition{test: func(s scope) bool {
		values := o.values(s)
		return null && len(values) == 0 || slices.ContainsFunc(values, equal)
	}}
	h := hint{path: o.path}
	for _, literal := range literals {
		if text, ok := literal.(string); ok {
			h.values = append(h.values, text)
		}
	}
	if !null && len(h.values) == len(literals) {
		c.hints = []hint{h}
	}
	return c
}
