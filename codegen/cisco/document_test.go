package cisco

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"terraform-provider-intersight/codegen/api"
)

//go:embed testdata/dialect.yaml
var dialect string

var dialectFacts = api.Description{
	"mo.BaseMo": {Abstract: true, Properties: map[string]*api.Property{
		"ClassId":      {Type: api.String},
		"DisplayNames": {Type: api.JSON, ReadOnly: true},
		"ModTime":      {Type: api.Time, ReadOnly: true},
	}},
	"mo.MoRef": {Properties: map[string]*api.Property{
		"ClassId": {Type: api.String, Default: new("mo.MoRef")},
	}},
	"mo.Tag": {Properties: map[string]*api.Property{
		"Key": {Type: api.String, MinLength: 1, MaxLength: 356, Pattern: "^$|^[a-z]+$"},
	}},
	"policy.AbstractPolicy": {Parent: "mo.BaseMo", Abstract: true},
	"ntp.Policy": {
		Parent:     "policy.AbstractPolicy",
		Collection: "ntp/Policies",
		Operations: []api.Operation{api.List, api.Create, api.Update, api.Delete},
		Properties: map[string]*api.Property{
			"ClassId":      {Type: api.String, Default: new("ntp.Policy")},
			"Enabled":      {Type: api.Boolean, Default: new("false")},
			"Extra":        {Type: api.JSON},
			"Hash":         {Type: api.String, Hidden: true},
			"Mode":         {Type: api.String, Default: new(""), Enum: []string{"", "on", "null", "3.0"}},
			"Modes":        {Type: api.String, Array: true, ReadOnly: true, MaxItems: 4, Enum: []string{"a", "b"}},
			"Organization": {Type: api.Relationship, Class: "mo.BaseMo", CreateOnly: true},
			"Password":     {Type: api.String, WriteOnly: true},
			"Profiles":     {Type: api.Relationship, Class: "mo.BaseMo", Array: true, Deprecated: true},
			"Size":         {Type: api.Integer, Default: new("10"), Minimum: "0", Maximum: "9223372036854775807"},
			"Tags":         {Type: api.Object, Class: "mo.Tag", Array: true, CreateOnly: true},
		},
	},
}

func dialectJSON(t testing.TB) string {
	t.Helper()
	text, err := yamlToJSON([]byte(dialect))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func gzipped(t *testing.T, text string) string {
	t.Helper()
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
	if _, err := io.WriteString(w, text); err != nil {
		t.Fatal(err)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return compressed.String()
}

func TestImportKeepsTheFactsHoweverSaved(t *testing.T) {
	for name, text := range map[string]string{
		"YAML":               dialect,
		"YAML with BOM CRLF": "\uFEFF" + strings.ReplaceAll(dialect, "\n", "\r\n"),
		"gzipped YAML":       gzipped(t, dialect),
		"JSON":               dialectJSON(t),
		"gzipped JSON, BOM":  gzipped(t, "\uFEFF \r\n"+dialectJSON(t)+"\r\n"),
	} {
		t.Run(name, func(t *testing.T) {
			got, version, err := Import(strings.NewReader(text), false)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(dialectFacts, got, cmpopts.EquateEmpty()); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			if version != "1.0.11-1" {
				t.Errorf("version is %q", version)
			}
		})
	}
}

func TestImportKeepsProseWhenAsked(t *testing.T) {
	d, _, err := Import(strings.NewReader(dialect), true)
	if err != nil {
		t.Fatal(err)
	}
	got := []string{d["ntp.Policy"].Prose, d["ntp.Policy"].Properties["Enabled"].Prose}
	if diff := cmp.Diff([]string{"Cisco's words on the class.", "Cisco's words on the property."}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestImportNamesWhatIsBroken(t *testing.T) {
	edit := func(from, to string) string { return strings.Replace(dialect, from, to, 1) }
	aliases := "a0: &a0 " + strings.Repeat("x", 1000) + "\n"
	for i := range 40 {
		aliases += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	for name, tc := range map[string]struct{ text, want string }{
		"empty":            {"", "neither a JSON object nor a YAML mapping"},
		"web page":         {"<html>Sign in</html>", "neither a JSON object nor a YAML mapping"},
		"UTF-16":           {"\xff\xfe{\x00}\x00", "UTF-16"},
		"another document": {`{"swagger": "2.0"}`, "components.schemas is missing"},
		"bad JSON":         {"{\n \"paths\": {]}", "line 2, column 12"},
		"cut JSON":         {dialectJSON(t)[:100], "line 1, column 100"},
		"cut gzip":         {gzipped(t, dialect)[:100], "gunzip: unexpected EOF"},
		"bad YAML":         {edit("openapi: 3.0.2", "openapi: 3.0.2: 1"), "line 2"},
		"merge key":        {"a: &a {b: c}\nd: {<<: *a}", "line 2: a key must be plain text"},
		"alias cycle":      {"a: &a [*a]", "line 1: alias *a contains itself"},
		"alias bomb":       {aliases, "larger than 128 MiB"},
		"gzip bomb":        {strings.Repeat(gzipped(t, strings.Repeat(" ", 1<<20)), 200), "larger than 128 MiB"},
		"deep JSON":        {`{"a":` + strings.Repeat("[", maxDepth), "exceeded max depth"},
		"deep YAML":        {"a: " + strings.Repeat("[", 2*maxDepth), "exceeded max depth"},
		"wrong JSON type":  {edit("maxLength: 356", "maxLength: long"), "components.schemas.mo.Tag: property Key: maxLength: unexpected string"},
		"unknown type":     {edit("type: boolean", "type: bool"), `ntp.Policy: property Enabled: unknown type "bool"`},
		"no items":         {edit("nullable: true", "type: array"), "ntp.Policy: property Extra: is an array without items"},
		"dangling ref":     {edit("schemas/mo.Tag", "schemas/mo.Gone"), `ntp.Policy: property Tags: schema "mo.Gone" is not defined`},
		"own ancestor":     {edit(`schemas/mo.BaseMo"`, `schemas/ntp.Policy"`), "class ntp.Policy: inherits from itself"},
		"odd path":         {edit("Policies/{Moid}", "Policies/{Moid}/x"), "paths./api/v1/ntp/Policies/{Moid}/x: is not like"},
		"two collections":  {edit("Policies/{Moid}", "Others/{Moid}"), "paths./api/v1/ntp/Policies: ntp.Policy is also served at ntp/Others"},
	} {
		t.Run(name, func(t *testing.T) {
			_, _, err := Import(strings.NewReader(tc.text), false)
			if err == nil || !strings.Contains(err.Error(), tc.want) {
				t.Errorf("got %v, want an error with %q", err, tc.want)
			}
		})
	}
}

// Whatever is accepted must come back unchanged from the files that it is written to.
func FuzzImport(f *testing.F) {
	f.Add(dialect)
	f.Add(dialectJSON(f))
	handwritten := f.TempDir()
	for _, name := range []string{"corrections.yaml", "secrets.yaml"} {
		if err := os.WriteFile(filepath.Join(handwritten, name), nil, 0o644); err != nil {
			f.Fatal(err)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, version, err := Import(strings.NewReader(text), true)
		if err != nil {
			return
		}
		if _, _, err := d.Refine(handwritten); err != nil {
			return
		}
		dir := t.TempDir()
		if err := d.Write(dir, version); err != nil {
			t.Fatal(err)
		}
		got, err := api.Read(dir)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(d, got, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("(-written +read):\n%s", diff)
		}
	})
}
