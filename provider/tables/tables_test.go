package tables

import (
	"regexp"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestEveryNameResolves(t *testing.T) {
	for _, c := range All() {
		if Find(c.Name) != c {
			t.Errorf("%s is out of order", c.Name)
		}
		if c.Parent != "" && Find(c.Parent) == nil {
			t.Errorf("%s has the unknown parent %s", c.Name, c.Parent)
		}
		for _, p := range c.Declared {
			if hasClass := p.Kind == Object || p.Kind == Reference; hasClass != (Find(p.Class) != nil) {
				t.Errorf("%s.%s is of kind %d and class %q", c.Name, p.Name, p.Kind, p.Class)
			}
		}
	}
}

func TestLimitsAreUsable(t *testing.T) {
	for _, c := range All() {
		for _, p := range c.Declared {
			if p.Limits == nil {
				continue
			}
			if p.Is(ReadOnly) {
				t.Errorf("%s.%s is read-only, so no value may be refused", c.Name, p.Name)
			}
			if _, err := regexp.Compile(p.Limits.Pattern); err != nil {
				t.Errorf("%s.%s: %v", c.Name, p.Name, err)
			}
			if p.Is(HasDefault) && p.Limits.Enum != nil && !slices.Contains(p.Limits.Enum, p.Default) {
				t.Errorf("%s.%s refuses its own default, %q", c.Name, p.Name, p.Default)
			}
		}
	}
}

func TestConventions(t *testing.T) {
	for _, tc := range []struct {
		class string
		want  Property
	}{
		{"ntp.Policy", Property{Name: "ClassId", Attribute: "class_id", Flags: HasDefault, Default: "ntp.Policy"}},
		{"ntp.Policy", Property{Name: "NtpServers", Attribute: "ntp_servers", Flags: Array, Limits: &Limits{MaxItems: 4}}},
		{"ntp.Policy", Property{Name: "Owners", Attribute: "owners", Flags: Array | ReadOnly}},
		{"ntp.Policy", Property{Name: "DisplayNames", Attribute: "display_names", Kind: JSON, Flags: ReadOnly | Hidden}},
		{"ntp.Policy", Property{Name: "Organization", Attribute: "organization", Kind: Reference, Flags: Relationship | CreateOnly, Class: "organization.Organization"}},
		{"ntp.AuthNtpServer", Property{Name: "SymKeyValue", Attribute: "sym_key_value", Flags: Secret}},
		{"mo.Tag", Property{Name: "Definition", Attribute: "definition", Kind: Reference, Flags: ReadOnly, Class: "mo.BaseMo"}},
		{"mo.Tag", Property{Name: "Type", Attribute: "type", Flags: ReadOnly | ServerDefault, Default: "KeyValue"}},
		{"mo.VersionContext", Property{Name: "Version", Attribute: "nr_version", Flags: ReadOnly}},
	} {
		if diff := cmp.Diff(&tc.want, Find(tc.class).Property(tc.want.Name)); diff != "" {
			t.Errorf("%s.%s (-want +got):\n%s", tc.class, tc.want.Name, diff)
		}
	}
}

func TestConcrete(t *testing.T) {
	var got []string
	for _, c := range Find("server.BaseProfile").Concrete() {
		got = append(got, c.Name)
	}
	if diff := cmp.Diff([]string{"server.Profile", "server.ProfileTemplate"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
