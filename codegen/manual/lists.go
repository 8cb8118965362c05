package main

import (
	"maps"
	"slices"
	"strings"
)

// longLists holds, by their text, the values, patterns and targets that are too long for a table.
type longLists map[string]longList

type longList struct{ Title, Anchor, Text string }

// link returns a link to the text, which stands once under the title that it came with first.
func (l *longLists) link(label, title, text string) string {
	if *l == nil {
		*l = longLists{}
	}
	if _, listed := (*l)[text]; !listed {
		(*l)[text] = longList{Title: title, Anchor: anchor(strings.Fields(title)...), Text: text}
	}
	return link(label, listsPage+"#"+(*l)[text].Anchor)
}

func (l *longLists) sorted() []longList {
	return slices.SortedFunc(maps.Values(*l), func(a, b longList) int { return strings.Compare(a.Title, b.Title) })
}
