package engine

import (
	"strings"
	"testing"

	"terraform-provider-intersight/client"
)

func FuzzJSONComparison(f *testing.F) {
	f.Add(`{"A": "", "B": [], "C": {"D": null}, "E": false, "N": 9007199254740993}`, `{"E": false, "N": 9007199254740992}`)
	f.Add(`{"Users": [{"Name": "a", "Password": "x"}, {"Name": "b"}]}`, `{"Users": [{"Name": "b"}, {"Name": "a", "IsPasswordSet": true}]}`)
	f.Add(`[1e999999999, {}]`, `[1.0, "x"]`)
	f.Fuzz(func(t *testing.T, a, b string) {
		written, served, place := parse(a), parse(b), jsonPlace{}
		if !place.covers(written, written) || dropsKey(written, written, served) {
			t.Errorf("%s differs from itself", a)
		}
		// State may keep the user's text only while the server's value is equivalent.
		projected := place.project(written, served)
		if unechoed := strings.Contains(a+b, `\`) || hasUnechoed(written, served); !unechoed && place.covers(written, projected) != place.covers(written, served) {
			t.Errorf("%s against %s is stored as %s", a, b, jsonText(projected))
		}
	})
}

func hasUnechoed(written, served any) bool {
	for key, value := range object(written) {
		if neverEchoed(key, object(served)) || hasUnechoed(value, object(served)[key]) {
			return true
		}
	}
	for _, member := range list(written) {
		for _, other := range append(list(served), nil) {
			if hasUnechoed(member, other) {
				return true
			}
		}
	}
	return false
}

func FuzzImportID(f *testing.F) {
	for _, id := range []string{"0123456789abcdef01234567", "default/a/b", " ", "/", "O'Neil/x"} {
		f.Add(id)
	}
	f.Fuzz(func(t *testing.T, given string) {
		id, err := parseImportID(given)
		if whole := id.moid == strings.TrimSpace(given) && id.moid != "" || id.organization+"/"+id.name == given && id.name != ""; whole != (err == nil) {
			t.Errorf("%q reads as %+v, %v", given, id, err)
		}
	})
}

func FuzzFilterValues(f *testing.F) {
	for _, value := range []string{"O'Neil", "a' or Name ne 'b", "x') and (Name eq 'y", "rock 'n' roll and more", "the users' and admins' list"} {
		f.Add(value)
	}
	f.Fuzz(func(t *testing.T, value string) {
		b := filterBuilder{}
		terms, err := b.json(client.Document{"Name": value}, "", true)
		if err != nil || len(terms) != 1 {
			t.Fatalf("%q gives %q, %v", value, terms, err)
		}
		if spliced := terms[0] != client.Eq("Name", value); spliced && (strings.Count(value, "'")%2 != 0 || !splice.MatchString(value)) {
			t.Errorf("%q is not text in %s", value, terms[0])
		}
	})
}
