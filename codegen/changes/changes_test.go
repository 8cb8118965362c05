package changes

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"terraform-provider-intersight/codegen/api"
)

type properties = map[string]*api.Property

func sample() api.Description {
	return api.Description{
		"mo.BaseMo": {Properties: properties{"Moid": {Type: api.String}}},
		"a.Policy": {Parent: "mo.BaseMo", Operations: api.Operations, Properties: properties{
			"Mode":   {Type: api.String, Enum: []string{"on", "off"}, Pattern: "^[a-z/]+$"},
			"Size":   {Type: api.Integer, Default: new("4"), Minimum: "1", Maximum: "9"},
			"Server": {Type: api.Object, Class: "a.Server"},
		}},
		"a.Server":    {Properties: properties{}},
		"a.Inventory": {Parent: "mo.BaseMo", Operations: []api.Operation{api.List}, Properties: properties{"Size": {Type: api.Integer}}},
	}
}

func TestCompare(t *testing.T) {
	const policy = "`intersight_a_policy`: "
	breaking := func(line string) Report { return Report{Breaking: []string{line}} }
	other := func(line string) Report { return Report{Other: []string{line}} }
	size := func(d api.Description) *api.Property { return d["a.Policy"].Properties["Size"] }
	mode := func(d api.Description) *api.Property { return d["a.Policy"].Properties["Mode"] }
	for name, tc := range map[string]struct {
		edit func(api.Description)
		want Report
	}{
		"removed type": {
			func(d api.Description) { delete(d, "a.Inventory") },
			breaking("`intersight_a_inventory`: the data source is removed."),
		},
		"new type": {
			func(d api.Description) { d["a.Inventory"].Operations = api.Operations },
			other("`intersight_a_inventory`: new resource."),
		},
		"no more update": {
			func(d api.Description) { d["a.Policy"].Operations = []api.Operation{api.List, api.Create} },
			breaking(policy + "any change now replaces the object."),
		},
		"removed inherited attribute": {
			func(d api.Description) { d["mo.BaseMo"].Properties = nil },
			breaking("`intersight_a_inventory`, " + policy + "`moid` is removed."),
		},
		"attribute moved to the parent": {
			func(d api.Description) {
				d["mo.BaseMo"].Properties["Size"] = size(d)
				delete(d["a.Policy"].Properties, "Size")
			},
			Report{},
		},
		"new attribute": {
			func(d api.Description) { d["a.Policy"].Properties["Version"] = &api.Property{Type: api.String} },
			other(policy + "`nr_version` is new."),
		},
		"new nested key": {
			func(d api.Description) { d["a.Server"].Properties["Port"] = &api.Property{Type: api.Integer} },
			breaking("nested `a.Server`: `port` is a new nested key, which attribute syntax must spell out."),
		},
		"new hidden property": {
			func(d api.Description) {
				d["a.Server"].Properties["Hash"] = &api.Property{Type: api.String, Hidden: true}
			},
			Report{},
		},
		"type":               {func(d api.Description) { size(d).Array = true }, breaking(policy + "`size` changes type from integer to list of integer.")},
		"default":            {func(d api.Description) { size(d).Default = nil }, breaking(policy + "`size` changes default from 4 to none.")},
		"replacement":        {func(d api.Description) { size(d).CreateOnly = true }, breaking(policy + "`size` now replaces the object when it changes.")},
		"higher minimum":     {func(d api.Description) { size(d).Minimum = "2" }, breaking(policy + "`size` changes minimum from 1 to 2.")},
		"higher maximum":     {func(d api.Description) { size(d).Maximum = "10" }, other(policy + "`size` changes maximum from 9 to 10.")},
		"no maximum":         {func(d api.Description) { size(d).Maximum = "" }, other(policy + "`size` changes maximum from 9 to none.")},
		"new length":         {func(d api.Description) { mode(d).MaxLength = 3 }, breaking(policy + "`mode` changes maximum length from none to 3.")},
		"fewer values":       {func(d api.Description) { mode(d).Enum = []string{"on"} }, breaking(policy + "`mode` no longer accepts \"off\".")},
		"more values":        {func(d api.Description) { mode(d).Enum = []string{"off", "on", "auto"} }, other(policy + "`mode` also accepts \"auto\".")},
		"pattern":            {func(d api.Description) { mode(d).Pattern = "^o" }, breaking(policy + "`mode` must now match `^o`.")},
		"pattern respelt":    {func(d api.Description) { mode(d).Pattern = `^[a-z\/]+$` }, Report{}},
		"secret":             {func(d api.Description) { mode(d).Secret = true }, other(policy + "`mode` is now sensitive.")},
		"bound on inventory": {func(d api.Description) { d["a.Inventory"].Properties["Size"].Maximum = "1" }, Report{}},
	} {
		t.Run(name, func(t *testing.T) {
			after := sample()
			tc.edit(after)
			if diff := cmp.Diff(tc.want, Compare(sample(), after)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
