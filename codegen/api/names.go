package api

import (
	"regexp"
	"slices"
	"strings"
)

// Split cuts a dotted name at its last dot: a class into namespace and name,
// or a qualified property into class and name.
func Split(dotted string) (owner, name string) {
	dot := strings.LastIndexByte(dotted, '.')
	return dotted[:max(dot, 0)], dotted[dot+1:]
}

// GoName returns the Go name of a class or property: NtpPolicy for "ntp.Policy".
func GoName(name string) string {
	var b strings.Builder
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == '.' || r == '_' }) {
		b.WriteString(strings.ToUpper(word[:1]) + word[1:])
	}
	return b.String()
}

// TypeName returns the Terraform name of a class: "intersight_ntp_policy".
func TypeName(class string) string {
	namespace, name := Split(class)
	return "intersight_" + strings.ToLower(namespace) + "_" + snakeCase(name)
}

// reserved names have a meaning in Terraform's language, or had one.
var reserved = []string{
	"connection", "count", "depends_on", "for_each", "lifecycle", "provider", "providers", "provisioner", "source", "version",
}

// AttributeName returns the Terraform name of a property: "ntp_servers".
func AttributeName(property string) string {
	name := snakeCase(property)
	if slices.Contains(reserved, name) {
		return "nr_" + name
	}
	return name
}

var (
	wordStart = regexp.MustCompile(`([^_])([A-Z][a-z]+)`)
	wordEnd   = regexp.MustCompile(`([a-z0-9])([A-Z])`)
)

func snakeCase(name string) string {
	name = wordStart.ReplaceAllString(name, "${1}_${2}")
	return strings.ToLower(wordEnd.ReplaceAllString(name, "${1}_${2}"))
}
