package models

import (
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"terraform-provider-intersight/codegen/api"
)

func TestTagsCarryAwkwardText(t *testing.T) {
	want := &api.Property{Default: new(""), Enum: []string{"", "a|b", "%7C"}, Pattern: "[\\\"`\\\\\n]", MaxItems: 4, ReadOnly: true}
	var tag strings.Builder
	for key, value := range propertyFacts(want).tags() {
		if strings.ContainsAny(value, "\"`\n") {
			t.Errorf("tag %s cannot stand in Go source: %s", key, value)
		}
		tag.WriteString(key + `:"` + value + `" `)
	}
	got := &api.Property{}
	if err := propertyFacts(got).read(reflect.StructTag(tag.String())); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
