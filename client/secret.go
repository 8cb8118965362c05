package client

import (
	"cmp"
	"encoding/json"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Masked stands in for a secret.
const Masked = "***"

// IsSecret reports whether properties of this name hold secrets, ignoring case.
func IsSecret(property string) bool {
	return foldedSecretNames()[strings.ToLower(property)]
}

var foldedSecretNames = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{"client_secret": true, "access_token": true, "refresh_token": true, "id_token": true}
	for name := range secretNames {
		names[strings.ToLower(name)] = true
	}
	return names
})

// MaskJSON returns a copy of a JSON value with its secrets masked, those inside
// strings of JSON too.
func MaskJSON(value any) any {
	return rewrite(value, holdsSecret, mask)
}

// MaskFilter masks the values that a $filter compares secrets with.
func MaskFilter(filter string) string {
	return rewriteFilter(filter, mask)
}

func mask(string) string { return Masked }

// holdsSecret spares the Key of a tag or any other pair of Key and Value.
func holdsSecret(object Document, key string) bool {
	_, isPair := object["Value"]
	return IsSecret(key) && (key != "Key" || !isPair)
}

// isMessage picks the parts of an error that can quote the request.
func isMessage(_ Document, key string) bool {
	return key == "message" || key == "messageParams" || key == "error_description"
}

// rewrite copies a JSON value, with edit applied to all text under chosen keys.
func rewrite(value any, chosen func(object Document, key string) bool, edit func(string) string) any {
	var visit func(value any, inside bool) any
	visit = func(value any, inside bool) any {
		switch value := value.(type) {
		case Document:
			object := make(Document, len(value))
			for key, member := range value {
				object[key] = visit(member, inside || chosen(value, key))
			}
			return object
		case []any:
			list := make([]any, len(value))
			for i, member := range value {
				list[i] = visit(member, inside)
			}
			return list
		case json.Number:
			if inside && edit(value.String()) != value.String() {
				return Masked
			}
		case string:
			if inside && value != "" {
				return edit(value)
			}
			if nested, ok := embeddedJSON(value); ok {
				if edited := visit(nested, false); !reflect.DeepEqual(edited, nested) {
					return format(edited)
				}
			}
		}
		return value
	}
	return visit(value, false)
}

func embeddedJSON(text string) (any, bool) {
	if !strings.Contains(text, "{") {
		return nil, false
	}
	value, err := ParseJSON([]byte(text))
	return value, err == nil
}

// format writes a value that came from [ParseJSON], which cannot fail.
func format(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

var filterTokens = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`'(?:[^']|'')*'?|\w+`) })

// rewriteFilter applies edit to the strings that follow a secret's name in the same term.
func rewriteFilter(filter string, edit func(string) string) string {
	secret, tags := false, false
	return filterTokens().ReplaceAllStringFunc(filter, func(token string) string {
		switch {
		case token[0] == '\'' && secret:
			return Literal(edit(strings.ReplaceAll(strings.TrimSuffix(token[1:], "'"), "''", "'")))
		case token == "and" || token == "or":
			secret = false
		case token == "Tags":
			tags = true
		case IsSecret(token) && (token != "Key" || !tags):
			secret = true
		}
		return token
	})
}

// censor returns a function that masks the request's secrets wherever a text
// quotes them, in any of the usual escapings.
func (x *exchange) censor() func(string) string {
	var secrets []string
	collect := func(secret string) string {
		if secret != "" {
			secrets = append(secrets, secret, url.QueryEscape(secret),
				unwrap(format(secret)), unwrap(strconv.Quote(secret)), unwrap(Literal(secret)))
		}
		return secret
	}
	rewrite(x.requestContent(), holdsSecret, collect)
	rewriteFilter(x.request.URL.Query().Get("$filter"), collect)
	authorization := x.request.Header.Get("Authorization")
	if _, signature, ok := strings.Cut(authorization, `signature="`); ok {
		collect(strings.TrimSuffix(signature, `"`))
	} else {
		collect(strings.TrimPrefix(authorization, "Bearer "))
	}

	// Longest first, or a secret that starts with another would be half shown.
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	var pairs []string
	for _, secret := range secrets {
		pairs = append(pairs, secret, Masked)
	}
	return strings.NewReplacer(pairs...).Replace
}

func unwrap(quoted string) string { return quoted[1 : len(quoted)-1] }

// requestContent returns the request's body, which is JSON or a token request's form.
func (x *exchange) requestContent() any {
	if value, err := ParseJSON(x.requestBody); err == nil {
		return value
	}
	if x.request.Header.Get("Content-Type") != "application/x-www-form-urlencoded" {
		return nil
	}
	form, _ := url.ParseQuery(string(x.requestBody))
	fields := Document{}
	for name := range form {
		fields[name] = form.Get(name)
	}
	return fields
}
