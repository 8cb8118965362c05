package api

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func sample() Description {
	return Description{
		BaseMo: {Abstract: true},
		MoRef:  {},
		"ntp.Policy": {Parent: BaseMo, Collection: "ntp/Policies", Operations: Operations, Properties: map[string]*Property{
			"Version": {Type: String, Default: new("3"), Pattern: "^3$"},
		}},
	}
}

// handwritten returns a directory with the two files that Refine reads.
func handwritten(t *testing.T, corrections, secrets string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{"corrections.yaml": corrections, "secrets.yaml": secrets} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestRefineCorrectsACopy(t *testing.T) {
	imported := sample()
	got, found, err := imported.Refine(handwritten(t, `
- {reason: a, properties: [ntp.Policy.Version, ntp.Policy.Gone], set: {default: "3.0", pattern: ""}}
- {reason: b, classes: [ntp.Policy, ntp.Gone], set: {operations: [create]}}`, ""))
	if err != nil {
		t.Fatal(err)
	}
	want := sample()
	want["ntp.Policy"].Operations = []Operation{Create}
	want["ntp.Policy"].Properties["Version"] = &Property{Type: String, Default: new("3.0")}
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("refined (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff(Findings{Gone: []string{"ntp.Policy.Gone", "ntp.Gone"}}, found); diff != "" {
		t.Errorf("findings (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff(sample(), imported); diff != "" {
		t.Errorf("the imported description changed:\n%s", diff)
	}
}

func TestRefineRefusesWhatCannotBecomeAProvider(t *testing.T) {
	property := func(set string) string { return "[{reason: a, properties: [ntp.Policy.Version], set: " + set + "}]" }
	class := func(set string) string { return "[{reason: a, classes: [ntp.Policy], set: " + set + "}]" }
	for corrections, want := range map[string]string{
		"[{classes: [ntp.Policy], set: {abstract: true}}]": "correction 1: needs both reason and set",

		property("{readonly: true}"):                       "field readonly not found",
		property("{pattern: '(?=a)'}"):                     "property ntp.Policy.Version: pattern",
		property("{type: boolean}"):                        `default "3" is not of type boolean`,
		property("{type: integer, enum: [a]}"):             `enum member "a" is not of type integer`,
		property("{maximum: many}"):                        `bound "many" is not a decimal number`,
		property("{type: object, class: a.B}"):             `class "a.B" is not defined`,
		property("{type: object, class: ntp.Policy}"):      "property ntp.Policy.Version: contains itself",
		class("{parent: ntp.Policy}"):                      "class ntp.Policy: inherits from itself",
		class("{collection: ../x}"):                        `collection "../x" is not like`,
		class("{operations: [put]}"):                       `unknown operation "put"`,
		class("{properties: {a-b: {type: string}}}"):       `property "a-b" is not a name`,
		class("{properties: {NrVersion: {type: string}}}"): "would be named nr_version",
	} {
		_, _, err := sample().Refine(handwritten(t, corrections, ""))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", corrections, err, want)
		}
	}
}

func TestRefineTakesTheUnclassifiedForSecrets(t *testing.T) {
	imported := sample()
	imported["ntp.Policy"].Properties = map[string]*Property{
		"Listed":        {Type: String},
		"ClientSecret":  {Type: String},
		"Octets":        {Type: String, WriteOnly: true},
		"PublicKey":     {Type: String},
		"IsPasswordSet": {Type: Boolean},
		"TokenType":     {Type: String, Enum: []string{"Bearer"}},
	}
	d, found, err := imported.Refine(handwritten(t, "", "{secret: [ntp.Policy.Listed], public: [ntp.Policy.PublicKey]}"))
	if err != nil {
		t.Fatal(err)
	}
	var secrets []string
	for name, p := range d.All() {
		if p.Secret {
			secrets = append(secrets, name)
		}
	}
	if diff := cmp.Diff([]string{"ntp.Policy.ClientSecret", "ntp.Policy.Listed", "ntp.Policy.Octets"}, secrets); diff != "" {
		t.Errorf("secrets (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff(Findings{Unclassified: []string{"ntp.Policy.ClientSecret", "ntp.Policy.Octets"}}, found); diff != "" {
		t.Errorf("findings (-want +got):\n%s", diff)
	}
}

func TestEverySecretIsClassified(t *testing.T) {
	const dir = "../../openapi"
	imported, err := Read(dir)
	if err != nil {
		t.Fatal(err)
	}
	d, found, err := imported.Refine(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range found.Unclassified {
		t.Errorf("%s looks like a secret: list it in openapi/secrets.yaml, as secret or as public", name)
	}
	known, err := readClassification(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range slices.Concat(known.Secret, known.Public) {
		if d.declared(name) == nil {
			t.Errorf("openapi/secrets.yaml lists %s, which the API does not have", name)
		}
	}
}
