package engine

import (
	"reflect"
	"strconv"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

// A flattener turns the server's documents into state. What the server does not
// return comes from the last state: secrets, selectors, spellings, the order of sets.
type flattener struct {
	// resource fills in the defaults that an older appliance does not know.
	resource bool
	// served collects the server's JSON by path. With none, state gets that JSON
	// itself, and keeps only its secrets.
	served map[string]string
}

func (fl flattener) object(s *shape, doc client.Document, last Values, path string) Values {
	values := make(Values, len(s.fields)+1)
	for _, f := range s.fields {
		values[f.Attribute] = fl.value(f, doc, last, path)
	}
	var unlisted client.Document
	for name, value := range doc {
		// A data source also shows what has no attribute, but for a reference's link.
		if f := s.byName[name]; f == nil || f.Is(tables.Hidden) && !f.Is(tables.Secret) && !fl.resource && s.Name != moRef {
			put(&unlisted, name, value)
		}
	}
	values[extras] = ""
	if unlisted != nil || text(last[extras]) != "" {
		place := jsonPlace{shape: s.subtype(text(doc["ObjectType"]))}
		values[extras] = fl.json(place, unlisted, doc, last[extras], path+extras)
	}
	return values
}

func (fl flattener) value(f *field, doc client.Document, last Values, path string) any {
	answer, before := doc[f.Name], last[f.Attribute]
	switch {
	case f.nests():
		return fl.members(f, answer, list(before), path)
	case f.Is(tables.Array):
		scalars := make([]any, len(list(answer)))
		for i, member := range list(answer) {
			scalars[i] = f.convert(member)
			if i < len(list(before)) && f.same(list(before)[i], scalars[i]) {
				scalars[i] = list(before)[i]
			}
		}
		if len(scalars) == 0 && f.Is(tables.WriteOnly) && list(before) != nil {
			return before
		}
		return scalars
	case f.Is(tables.WriteOnly|tables.Secret) && (empty(answer) || f.Is(tables.WriteOnly)) && before != nil && Known(before):
		if flag := "Is" + f.Name + "Set"; doc[flag] == false && last["is_"+f.Attribute+"_set"] == true {
			return f.zero() // cleared outside Terraform
		}
		return before
	case f.Kind == tables.JSON:
		return fl.json(jsonPlace{}, answer, answer, before, path+f.Attribute)
	case answer == nil && fl.resource:
		return f.initial()
	}
	value := f.convert(answer)
	if s := text(before); s != "" && s != value && f.same(s, value) {
		return s
	}
	return value
}

// json returns the text for a JSON attribute that shows own, of the whole answer.
func (fl flattener) json(place jsonPlace, own, whole, last any, path string) string {
	written := parse(last)
	if written == nil {
		return jsonText(own)
	}
	projected := place.project(written, whole)
	if fl.served == nil {
		return jsonText(overlaid(projected, own))
	}
	if !place.covers(own, projected) {
		fl.served[path] = jsonText(own)
	}
	if reflect.DeepEqual(projected, written) {
		return text(last)
	}
	return jsonText(projected)
}

func (fl flattener) members(f *field, answer any, last []any, path string) []any {
	docs := list(answer)
	if object(answer) != nil {
		docs = []any{answer}
	}
	if len(docs) == 0 {
		if f.Is(tables.WriteOnly) && last != nil {
			return list(f.settled(last, nil))
		}
		return []any{}
	}
	s := f.members()
	members := make([]any, len(docs))
	for i, doc := range docs {
		members[i] = flattener{resource: fl.resource}.object(s, object(doc), nil, "")
	}
	if len(last) == 0 {
		return members
	}
	partners := f.pair(members, last)
	order := make([]int, len(docs))
	for i := range order {
		order[i] = i
	}
	if f.isSet() {
		order = inFormerOrder(partners, len(last))
	}
	kept := make([]any, len(order))
	for position, i := range order {
		kept[position] = members[i]
		if before := at(last, partners[i]); before != nil && f.Kind == tables.Reference {
			object(members[i])[selector] = text(before[selector])
		} else if before != nil {
			kept[position] = fl.object(s, object(docs[i]), before, memberPath(path+f.Attribute, position))
		}
	}
	return kept
}

// inFormerOrder lists the members that had a place in that order, then the new ones.
func inFormerOrder(partners []int, places int) []int {
	byPlace := make([][]int, places+1)
	for i, j := range partners {
		if j < 0 {
			j = places
		}
		byPlace[j] = append(byPlace[j], i)
	}
	order := make([]int, 0, len(partners))
	for _, members := range byPlace {
		order = append(order, members...)
	}
	return order
}

func memberPath(list string, i int) string { return list + "." + strconv.Itoa(i) + "." }
