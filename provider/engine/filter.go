package engine

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

var (
	// splice matches a value that closes its quote and goes on with the filter,
	// which is how widely used modules get more than equality out of upstream.
	splice       = regexp.MustCompile(`^[^']*'[\s)]*\s(and|or)[\s(]`)
	propertyPath = regexp.MustCompile(`^\w+([./]\w+)*$`)
)

// A filterBuilder turns a data source's arguments into the terms of a filter.
type filterBuilder struct {
	ctx     context.Context //nolint:containedctx // a builder lives for one request
	session *Session
	terms   []string
	// emptyLists are the properties that must have no members, which no filter can say.
	emptyLists []string
}

func (b *filterBuilder) arguments(s *shape, config Values) error {
	for _, f := range s.fields {
		if value, ok := config[f.Attribute].([]any); ok && len(value) == 0 && !f.nests() {
			b.emptyLists = append(b.emptyLists, f.Name)
		}
	}
	arguments := maps.Clone(config)
	delete(arguments, results)
	var err error
	b.terms, err = b.object(s, arguments, "", "")
	return err
}

// object returns the terms for the values of an object, which the filter reaches through prefix.
func (b *filterBuilder) object(s *shape, config Values, prefix, path string) ([]string, error) {
	var terms []string
	for _, f := range s.fields {
		value, nested := config[f.Attribute], path != ""
		// In a block, "" is a filler, and so is a type where only one is possible.
		if value == nil || nested && (value == "" || isTypeTag(f.Name) && (len(s.Concrete()) == 1 || isAbstract(text(value)))) {
			continue
		}
		members, isList := value.([]any)
		if !isList {
			members = []any{value}
		}
		for i, member := range members {
			more, err := b.member(f, member, prefix, memberPath(path+f.Attribute, i))
			if err != nil {
				return nil, err
			}
			terms = append(terms, more...)
		}
	}
	more, err := b.json(parse(config[extras]), prefix, true)
	if err != nil {
		return nil, fmt.Errorf("%s%s: %w", path, extras, err)
	}
	return append(terms, more...), nil
}

func (b *filterBuilder) member(f *field, value any, prefix, path string) ([]string, error) {
	property := prefix + f.Name
	switch {
	case f.Kind == tables.Reference:
		return b.reference(f, object(value), property, path)
	case f.Kind == tables.Object && f.Is(tables.Array) && prefix == "":
		terms, err := b.object(f.members(), object(value), anyMember, path)
		return inOneMember(property, terms), err
	case f.Kind == tables.Object:
		return b.object(f.members(), object(value), property+".", path)
	case f.Kind == tables.JSON && object(parse(value)) != nil:
		return b.json(parse(value), property+".", false)
	case f.Kind == tables.Time:
		t, _ := parseTime(text(value))
		return []string{client.Eq(property, t)}, nil
	}
	return []string{client.Eq(property, f.wire(value))}, nil
}

func (b *filterBuilder) reference(f *field, config Values, property, path string) ([]string, error) {
	target := f.spelling(config)
	terms, err := b.json(parse(config[extras]), property+".", true)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s%s: %w", path, extras, err)
	case target.moid != "":
		return append(terms, client.Eq(property+".Moid", target.moid)), nil
	case target.given != "":
		found, err := b.session.resolve(b.ctx, target)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", strings.TrimSuffix(path, "."), err)
		}
		return append(terms, client.Eq(property+".Moid", found["Moid"])), nil
	case text(config[objectType]) != "":
		return append(terms, client.Eq(property+".ObjectType", config[objectType])), nil
	}
	return terms, nil
}

// json returns a term for each value of a JSON object, at any depth.
func (b *filterBuilder) json(value any, prefix string, splices bool) ([]string, error) {
	var terms []string
	for _, key := range slices.Sorted(maps.Keys(object(value))) {
		if !propertyPath.MatchString(key) {
			return nil, fmt.Errorf("%q is not the name of a property", key)
		}
		member := object(value)[key]
		if isTypeTag(key) && (member == "" || member == moRef) {
			continue
		}
		parts, isList := member.([]any)
		switch {
		case isList && !slices.ContainsFunc(parts, func(part any) bool { return object(part) != nil }):
			// As for upstream, a list of values matches any of them.
			literals := make([]string, len(parts))
			for i, part := range parts {
				literals[i] = client.Literal(part)
			}
			if len(parts) > 0 {
				terms = append(terms, prefix+key+" in ("+strings.Join(literals, ",")+")")
			} else {
				b.emptyLists = append(b.emptyLists, prefix+key)
			}
		case isList || object(member) != nil:
			inner := prefix + key + "."
			if !isList {
				parts = []any{member}
			} else if prefix == "" {
				inner = anyMember
			}
			for _, part := range parts {
				more, err := b.json(part, inner, splices)
				if err != nil {
					return nil, err
				} else if inner == anyMember {
					more = inOneMember(key, more)
				}
				terms = append(terms, more...)
			}
		case splices && splice.MatchString(text(member)) && strings.Count(text(member), "'")%2 == 0:
			terms = append(terms, "("+prefix+key+" eq '"+text(member)+"')")
		default:
			terms = append(terms, client.Eq(prefix+key, member))
		}
	}
	return terms, nil
}

// anyMember is the prefix of the terms inside a list's any().
const anyMember = "t/"

// inOneMember returns the term for a list that has one member which meets all the terms.
func inOneMember(property string, terms []string) []string {
	if len(terms) == 0 {
		return nil
	}
	return []string{property + "/any(t:" + strings.Join(terms, " and ") + ")"}
}

// reach returns the value at a path that a filter could name.
func reach(doc client.Document, path string) any {
	var value any = doc
	for key := range strings.SplitSeq(strings.ReplaceAll(path, "/", "."), ".") {
		value = object(value)[key]
	}
	return value
}
