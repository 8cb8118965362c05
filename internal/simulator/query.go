package simulator

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"terraform-provider-intersight/provider/tables"
)

const (
	defaultTop = 100
	maxTop     = 1000
)

func badQuery(format string, parameters ...any) error {
	return invalid("simulator_invalid_query", format, parameters...)
}

func parseQuery(raw string) (url.Values, error) {
	query, err := url.ParseQuery(raw)
	if err != nil {
		return nil, badQuery("The query is malformed: %s.", err.Error())
	}
	if query.Has("$apply") {
		return nil, refuse(http.StatusNotImplemented, "NotImplemented", "simulator_not_implemented", "The simulator has no $apply.")
	}
	return query, nil
}

// searched returns the class whose objects are found in a collection.
func searched(c *class) string {
	if c.Name == "search.SearchItem" {
		return baseObject
	}
	return c.Name
}

func (a *account) getOne(o *object, rawQuery string) (response, error) {
	query, err := parseQuery(rawQuery)
	if err != nil {
		return response{}, err
	}
	p, err := a.parseProjection(o.class, query)
	if err != nil {
		return response{}, err
	}
	return success(a.project(o, p)), nil
}

func (a *account) list(collection *class, rawQuery string) (response, error) {
	c := a.class(searched(collection))
	query, err := parseQuery(rawQuery)
	if err != nil {
		return response{}, err
	}
	p, err := a.parseProjection(c, query)
	if err != nil {
		return response{}, err
	}
	skip, top, err := a.parsePage(query)
	if err != nil {
		return response{}, err
	}
	f, err := parseFilter(query.Get("$filter"), a.now)
	if err != nil {
		return response{}, err
	}
	for _, name := range f.properties {
		if c.flagged(name, tables.WriteOnly) {
			return response{}, badQuery("The encrypted property '%s' cannot be queried.", name)
		}
	}

	found := slices.DeleteFunc(a.matching(c, f), func(o *object) bool { return o.unreadable })
	if query.Get("$count") == "true" {
		return success(Object{"ObjectType": "mo.DocumentCount", "Count": number(len(found))}), nil
	}
	if order := query.Get("$orderby"); order != "" {
		if err := a.sort(found, order); err != nil {
			return response{}, err
		}
	} else if a.UnstableOrder && skip > 0 {
		slices.Reverse(found)
	}
	page := found[min(skip, len(found)):]
	results := make([]any, min(top, len(page)))
	for i := range results {
		results[i] = a.project(page[i], p)
	}
	answer := Object{"ObjectType": collection.Name + ".List", "Results": results}
	if len(results) == 0 && a.NullResults {
		answer["Results"] = nil
	}
	if query.Get("$inlinecount") == "allpages" {
		answer["Count"] = number(len(found))
	}
	return success(answer), nil
}

func (a *account) parsePage(query url.Values) (skip, top int, err error) {
	if skip, err = strconv.Atoi(cmp.Or(query.Get("$skip"), "0")); err != nil || skip < 0 {
		return 0, 0, badQuery("$skip cannot be '%s'.", query.Get("$skip"))
	}
	if top, err = strconv.Atoi(cmp.Or(query.Get("$top"), strconv.Itoa(defaultTop))); err != nil || top < 0 || top > maxTop && a.RefuseLargeTop {
		return 0, 0, badQuery("$top cannot be '%s'.", query.Get("$top"))
	}
	return skip, min(top, maxTop), nil
}

// matching returns the objects of a class that pass the filter, oldest first.
func (a *account) matching(c *class, f filter) []*object {
	var found []*object
	var o *object
	s := scope{property: func(name string) any { return a.read(o, name) }}
	for _, o = range a.candidates(c, f) {
		if f.test(s) {
			found = append(found, o)
		}
	}
	return found
}

// candidates returns the fewest objects that an index says could pass the filter.
func (a *account) candidates(c *class, f filter) []*object {
	var fewest []objectSet
	fewestCount := -1
	for _, h := range f.hints {
		sets, ok := a.lookUp(c, h)
		count := 0
		for _, set := range sets {
			count += len(set)
		}
		if ok && (fewestCount < 0 || count < fewestCount) {
			fewest, fewestCount = sets, count
		}
	}
	if fewestCount < 0 || !c.Abstract && fewestCount > len(c.objects)/2 {
		return a.instances(c)
	}
	found := objectSet{}
	for _, set := range fewest {
		for o := range set {
			if o.class.isA(c.Name) {
				found[o] = struct{}{}
			}
		}
	}
	return found.sorted()
}

func (a *account) lookUp(c *class, h hint) (sets []objectSet, indexed bool) {
	relationship, toMoid := strings.CutSuffix(h.path, ".Moid")
	for _, value := range h.values {
		switch {
		case h.path == "Name":
			sets = append(sets, a.named[value])
		case h.path == "Moid":
			if o := a.find(c.Name, value); o != nil {
				sets = append(sets, objectSet{o: {}})
			}
		case toMoid && c.flagged(relationship, tables.Relationship) && !slices.Contains(computed, relationship):
			for l, set := range a.referrers[value] {
				if l.name == relationship && l.class.isA(c.Name) {
					sets = append(sets, set)
				}
			}
		default:
			return nil, false
		}
	}
	return sets, true
}

// sort orders by a list of "Name", "Name asc", "Name desc" or "-Name". Ties keep their order.
func (a *account) sort(objects []*object, order string) error {
	type keyed struct {
		*object
		key any
	}
	rows := make([]keyed, len(objects))
	for _, term := range slices.Backward(strings.Split(order, ",")) {
		name, direction, _ := strings.Cut(strings.Join(strings.Fields(term), " "), " ")
		name, descending := strings.CutPrefix(name, "-")
		path := splitPath(name)
		if len(path) == 0 || direction != "" && direction != "asc" && direction != "desc" {
			return badQuery("$orderby cannot be '%s'.", order)
		}
		for i, o := range objects {
			rows[i] = keyed{o, nil}
			if values := descend(a.read(o, path[0]), path[1:]); len(values) > 0 {
				rows[i].key = sortKey(values[0])
			}
		}
		slices.SortStableFunc(rows, func(x, y keyed) int {
			if descending || direction == "desc" {
				x, y = y, x
			}
			return compareKeys(x.key, y.key)
		})
		for i, row := range rows {
			objects[i] = row.object
		}
	}
	return nil
}
