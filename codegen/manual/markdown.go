package main

import (
	"slices"
	"strings"

	"terraform-provider-intersight/provider/tables"
)

var headings = row{"Name", "Type", "Default", "Allowed", "Notes"}

// A row describes one attribute or key.
type row struct{ name, kind, initial, allowed, notes string }

func (r row) cells() []string { return []string{r.name, r.kind, r.initial, r.allowed, r.notes} }

// A table prints as Markdown, sorted by name and without the columns that no row fills.
type table []row

func (t table) String() string {
	if len(t) == 0 {
		return ""
	}
	rows := slices.SortedFunc(slices.Values(t), func(a, b row) int {
		return strings.Compare(strings.Trim(a.name, "`"), strings.Trim(b.name, "`"))
	})
	var columns []int
	for i := range headings.cells() {
		if slices.ContainsFunc(rows, func(r row) bool { return r.cells()[i] != "" }) {
			columns = append(columns, i)
		}
	}
	var b strings.Builder
	for _, r := range slices.Insert(rows, 0, headings, row{"---", "---", "---", "---", "---"}) {
		for _, i := range columns {
			b.WriteString("| " + cellEscaper.Replace(r.cells()[i]) + " ")
		}
		b.WriteString("|\n")
	}
	return b.String()
}

// Names lists the rows in a sentence.
func (t table) Names() string {
	names := make([]string, len(t))
	for i, r := range t {
		names[i] = r.name
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}

var cellEscaper = strings.NewReplacer("|", `\|`, "\n", " ")

func code(text string) string {
	if strings.Contains(text, "`") {
		return "`` " + text + " ``"
	}
	return "`" + text + "`"
}

// link leads to a path below docsDir. Every generated page is one directory down.
func link(text, target string) string { return "[" + text + "](../" + target + ")" }

// linkToClass leads to the class's resource, or else its data source, if it has either.
func linkToClass(text string, class *tables.Class) string {
	for _, k := range kinds {
		if class.Can(k.operation) {
			return link(text, k.page(class))
		}
	}
	return text
}

func classLinks(classes []*tables.Class) []string {
	links := make([]string, len(classes))
	for i, class := range classes {
		links[i] = linkToClass(code(class.Name), class)
	}
	return links
}

func anchor(parts ...string) string {
	return strings.ToLower(strings.ReplaceAll(join("-", parts...), ".", "-"))
}

// join leaves out the empty parts.
func join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

var proseEscaper = strings.NewReplacer("<", "&lt;", "[", `\[`)

// plain makes imported prose one paragraph, in which nothing reads as a tag or a link.
func plain(prose string) string {
	return proseEscaper.Replace(strings.Join(strings.Fields(prose), " "))
}
