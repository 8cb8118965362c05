package provider_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/provider"
)

func TestSchemasAreValid(t *testing.T) {
	t.Parallel()
	sdk, _ := provider.New("test")
	if err := sdk.InternalValidate(); err != nil {
		t.Fatal(err)
	}
}

type upstreamAttribute struct {
	Type       string
	Elem       string
	Optional   bool
	Computed   bool
	AttrMode   bool `json:"attr_mode"`
	MinItems   int  `json:"min_items"`
	MaxItems   int  `json:"max_items"`
	Default    any
	Attributes map[string]upstreamAttribute
}

// deliberate lists the differences from upstream's schema, as patterns over the
// lines that compareAttributes reports, each with its reason.
var deliberate = map[string]string{
	`^resource \w+\.triggers: added$`:                                          "runs a job or a deployment again on purpose",
	`^resource \w+\.(sync_profiles|sync_with_template|template_drift): added$`: "templates sync",
	`^resource \w+\.\w+_wo(_version)?: added$`:                                 "secrets that never reach state",
	`^resource \w+\.wait_for_completion: added$`:                               "more classes can be waited for",
	`^data \w+\.(odata_filter|odata_order_by|max_results|allow_empty): added$`: "queries beyond equality",
	`^resource \w+\.action: (default|computed)`:                                "the engine applies the same default, so that a CustomizeDiff may clear the action",
	`^resource \w+pool_pool\.\w+_blocks\.(to|size): computed`:                  "the server works out whichever is not given",
	`^resource [\w.]+(time|date|stamp|expiration|date_\w+): computed`:          "an unset time reads as year 1, which is no change",
	`^resource [\w.]+: min_items is 0, not 1$`:                                 "generated configuration writes [] for a list that is not set",
}

func TestSchemasMatchUpstream(t *testing.T) {
	t.Parallel()
	var upstream struct {
		Resources   map[string]upstreamAttribute
		DataSources map[string]upstreamAttribute `json:"data_sources"`
	}
	readShared(t, "upstream/schema.json.gz", &upstream)
	sdk, _ := provider.New("test")
	differences := slices.Concat(
		compareTypes("resource", upstream.Resources, sdk.ResourcesMap),
		compareTypes("data", upstream.DataSources, sdk.DataSourcesMap),
	)
	for pattern, reason := range deliberate {
		before := len(differences)
		if differences = slices.DeleteFunc(differences, regexp.MustCompile(pattern).MatchString); len(differences) == before {
			t.Errorf("no difference matches %s (%s)", pattern, reason)
		}
	}
	if len(differences) > 0 {
		t.Errorf("%d differences:\n%s", len(differences), strings.Join(differences[:min(40, len(differences))], "\n"))
	}
}

func compareTypes(kind string, theirs map[string]upstreamAttribute, ours map[string]*schema.Resource) []string {
	var found []string
	if len(theirs) != len(ours) {
		found = append(found, fmt.Sprintf("%s: %d types, not %d", kind, len(ours), len(theirs)))
	}
	for _, name := range slices.Sorted(maps.Keys(theirs)) {
		if ours[name] == nil || ours[name].SchemaVersion != 0 {
			found = append(found, kind+" "+name+": missing, or of another version")
			continue
		}
		found = append(found, compareAttributes(kind+" "+name, theirs[name].Attributes, ours[name].SchemaMap())...)
	}
	return found
}

var typeNames = map[schema.ValueType]string{
	schema.TypeString: "string", schema.TypeBool: "bool", schema.TypeInt: "int", schema.TypeFloat: "float", schema.TypeList: "list",
}

func compareAttributes(path string, theirs map[string]upstreamAttribute, ours map[string]*schema.Schema) []string {
	var found []string
	for name, attribute := range ours {
		if _, ok := theirs[name]; !ok {
			found = append(found, fmt.Sprintf("%s.%s: added%s", path, name, map[bool]string{true: " with a default"}[attribute.Default != nil]))
		}
	}
	for name, want := range theirs {
		got := ours[name]
		if got == nil {
			found = append(found, path+"."+name+": missing")
			continue
		}
		check := func(aspect string, got, want any) {
			if got != want {
				found = append(found, fmt.Sprintf("%s.%s: %s is %v, not %v", path, name, aspect, got, want))
			}
		}
		check("type", typeNames[got.Type], want.Type)
		check("optional", got.Optional, want.Optional)
		check("computed", got.Computed, want.Computed)
		check("attribute syntax", got.ConfigMode == schema.SchemaConfigModeAttr, want.AttrMode)
		check("min_items", got.MinItems, want.MinItems)
		check("max_items", got.MaxItems, want.MaxItems)
		check("default", defaultText(got.Default), defaultText(want.Default))
		switch elem := got.Elem.(type) {
		case *schema.Schema:
			check("elem", typeNames[elem.Type], want.Elem)
		case *schema.Resource:
			found = append(found, compareAttributes(path+"."+name, want.Attributes, elem.SchemaMap())...)
		}
	}
	return found
}

func defaultText(value any) string {
	if n, ok := value.(float64); ok {
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	return fmt.Sprint(value)
}
