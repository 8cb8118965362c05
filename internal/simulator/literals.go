package simulator

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var (
	numberLiteral   = regexp.MustCompile(`^-?\d+(\.\d+)?([eE][+-]?\d+)?$`)
	durationLiteral = regexp.MustCompile(`^P(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?)?$`)
)

// literals returns one literal, or a list of them in parentheses.
func (p *filterParser) literals() []any {
	if !p.accept("(") {
		return []any{p.literal()}
	}
	list := []any{p.literal()}
	for p.accept(",") {
		list = append(list, p.literal())
	}
	p.expect(")")
	return list
}

// literal returns a string, a json.Number, a bool, a time.Time or nil.
func (p *filterParser) literal() any {
	token := p.next()
	switch {
	case len(token) > 1 && token[0] == '\'':
		return strings.ReplaceAll(token[1:len(token)-1], "''", "'")
	case token == "true", token == "false":
		return token == "true"
	case token == "null":
		return nil
	case token == "now" && p.accept("("):
		p.expect(")")
		return p.shift(p.now)
	case numberLiteral.MatchString(token):
		return json.Number(token)
	case propertyPath.MatchString(token):
		// A member of an enum needs no quotes.
		return token
	}
	t, err := time.Parse(time.RFC3339, token)
	if err != nil {
		p.fail(token)
	}
	return p.shift(t)
}

// shift applies the "sub PT2H" or "add P1D" that may follow a time.
func (p *filterParser) shift(t time.Time) time.Time {
	sign := 1
	if p.accept("sub") {
		sign = -1
	} else if !p.accept("add") {
		return t
	}
	token := p.next()
	match := durationLiteral.FindStringSubmatch(token)
	if match == nil {
		p.fail(token)
		return t
	}
	part := func(i int) int {
		n, _ := strconv.Atoi(match[i])
		return sign * n
	}
	return t.AddDate(part(1), part(2), part(3)).Add(time.Duration(part(4)*3600+part(5)*60+part(6)) * time.Second)
}
