package client_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"terraform-provider-intersight/client"
)

func TestFilters(t *testing.T) {
	for _, test := range [][2]string{
		{client.Eq("Name", "O'Neil"), "Name eq 'O''Neil'"},
		{client.Eq("Enabled", false), "Enabled eq false"},
		{client.Eq("Parent", nil), "Parent eq null"},
		{client.Literal(json.Number("9007199254740993")), "9007199254740993"},
		{client.Literal(json.Number("1 or true")), "'1 or true'"},
		{client.Literal(7), "7"},
		{client.Literal(time.Date(2026, 1, 1, 1, 0, 0, 123e6, time.FixedZone("", 3600))), "2026-01-01T00:00:00.123Z"},
		{client.In("Name", []string{"a", "b'"}), "Name in ('a','b''')"},
		{client.In("Name", nil), "Moid eq ''"},
		{client.And(), ""},
		{client.And("", "A or B", " "), "A or B"},
		{client.And("A or B", "", "C"), "(A or B) and (C)"},
	} {
		wantEqual(t, test[0], test[1])
	}
}

// staysText reads a literal as a server does: up to the first quote that is not doubled.
func staysText(text string) bool {
	rest, ok := strings.CutPrefix(client.Literal(text), "'")
	var read string
	for ok {
		var part string
		part, rest, ok = strings.Cut(rest, "'")
		read += part
		if !strings.HasPrefix(rest, "'") {
			break
		}
		read, rest = read+"'", rest[1:]
	}
	return ok && rest == "" && read == text
}

func FuzzLiteralStaysText(f *testing.F) {
	for _, seed := range []string{"", "'", "''", "' or Name ne '", `\'`, "a'b''c'''", "\x00\xff’"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !staysText(text) {
			t.Errorf("%q does not read back from %s", text, client.Literal(text))
		}
		wantEqual(t, client.MaskFilter(client.And(client.Eq("Password", text), "Name eq 'n'")), "(Password eq '***') and (Name eq 'n')")
	})
}
