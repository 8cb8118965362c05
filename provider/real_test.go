package provider_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"terraform-provider-intersight/provider/tables"
)

func TestRealObjectsReadWithNothingLost(t *testing.T) {
	p := newProject(t)
	var objects []object
	readShared(t, "real/api-objects.json", &objects)
	var config string
	latest := map[string]object{} // one object was captured twice
	for _, doc := range objects {
		latest[fmt.Sprint(doc["ObjectType"], doc["Moid"])] = doc
		class := tables.Find(doc["ObjectType"].(string))
		p.Sim.Seed(class.Name, doc)
		if lookup := query(strings.TrimPrefix(class.TypeName, "intersight_"), "a"); !strings.Contains(config, lookup) {
			config += lookup
		}
	}
	p.Write(config).Must("apply")
	state := p.State()
	for _, doc := range latest {
		class := tables.Find(doc["ObjectType"].(string))
		results := state["data."+class.TypeName+".a"]["results"].([]any)
		i := slices.IndexFunc(results, func(result any) bool { return result.(object)["moid"] == doc["Moid"] })
		for _, problem := range missing(doc, toDocument(class, results[i].(object)), class.Name) {
			t.Error(problem)
		}
	}
}

// toDocument turns attributes back into the object that they stand for.
func toDocument(class *tables.Class, attributes object) object {
	doc := object{}
	if extras, _ := attributes["additional_properties"].(string); extras != "" {
		_ = json.Unmarshal([]byte(extras), &doc)
	}
	for _, p := range class.Properties() {
		value := attributes[p.Attribute]
		text, _ := value.(string)
		switch members, _ := value.([]any); {
		case value == nil:
			continue
		case p.Kind == tables.Object || p.Kind == tables.Reference:
			inner := tables.Find(map[tables.Kind]string{tables.Object: p.Class, tables.Reference: "mo.MoRef"}[p.Kind])
			docs := make([]any, len(members))
			for i, member := range members {
				docs[i] = toDocument(inner, member.(object))
			}
			if value = docs; !p.Is(tables.Array) {
				value = append(docs, nil)[0]
			}
		case p.Kind == tables.Time:
			at, _ := time.Parse("2006-01-02 15:04:05.999999999 -0700 MST", text)
			value = at.Format(time.RFC3339Nano)
		case p.Kind == tables.JSON && text != "":
			_ = json.Unmarshal([]byte(text), &value)
		}
		doc[p.Name] = value
	}
	return doc
}

// missing returns what want has and got lacks. A reference's link follows from its Moid.
func missing(want, got any, path string) []string {
	var problems []string
	switch want := want.(type) {
	case object:
		have, _ := got.(object)
		for key, value := range want {
			if key != "link" {
				problems = append(problems, missing(value, have[key], path+"."+key)...)
			}
		}
	case []any:
		have, _ := got.([]any)
		for i, value := range want {
			problems = append(problems, missing(value, append(have, make([]any, len(want))...)[i], path)...)
		}
	case nil:
	default:
		at, err := time.Parse(time.RFC3339Nano, fmt.Sprint(want))
		if show(want) != show(got) && want != "" && (err != nil || at.Format(time.RFC3339Nano) != got) {
			problems = append(problems, fmt.Sprintf("%s is %s, not %s", path, show(got), show(want)))
		}
	}
	return problems
}

func TestRealStatesOpenWholeAndPlanNothing(t *testing.T) {
	for _, name := range []string{"state-1.0.28.json", "state-1.0.32.json"} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t)
			var state object
			readShared(t, "real/"+name, &state)
			var config string
			before := map[string]object{}
			for i, entry := range state["resources"].([]any) {
				// Modules and keys are left out, so that one flat configuration matches.
				resource, label := entry.(object), fmt.Sprint("r", i)
				instance, typeName := resource["instances"].([]any)[0].(object), resource["type"].(string)
				resource["name"], resource["provider"] = label, `provider["registry.terraform.io/ciscodevnet/intersight"]`
				delete(resource, "module")
				delete(instance, "index_key")
				delete(instance, "dependencies")
				class, attributes := classNamed(typeName), instance["attributes"].(object)
				p.Sim.Seed(class.Name, toDocument(class, attributes))
				before[typeName+"."+label] = attributes
				config += block(fmt.Sprintf("resource %q %q", typeName, label), matchingBlocks(class, attributes, true)) + "\n"
			}
			delete(state, "outputs")
			p.WriteFile("terraform.tfstate", show(state))
			p.Write(config).NoChanges()
			p.Must("apply")
			for address, after := range p.State() {
				class := classNamed(strings.Split(address, ".")[0])
				for _, problem := range missing(toDocument(class, before[address]), toDocument(class, after), address) {
					t.Error(problem)
				}
			}
		})
	}
}

func classNamed(typeName string) *tables.Class {
	return tables.All()[slices.IndexFunc(tables.All(), func(class *tables.Class) bool { return class.TypeName == typeName })]
}

// matchingBlocks writes the configuration that a user would have for a state:
// what is set, less the defaults and what the server works out.
func matchingBlocks(class *tables.Class, attributes object, top bool) string {
	var lines []string
	if !top && class.Abstract {
		lines = append(lines, "object_type = "+show(attributes["object_type"]), "additional_properties = "+show(attributes["additional_properties"]))
	}
	for _, p := range class.Properties() {
		value := attributes[p.Attribute]
		members, _ := value.([]any)
		switch {
		case p.Is(tables.ReadOnly|tables.Hidden) || slices.Contains([]string{"Moid", "ClassId", "ObjectType", "To", "ConfigContext"}, p.Name):
		case p.Kind == tables.Reference:
			for _, member := range members {
				lines = append(lines, block(p.Attribute, "moid = "+show(pick(member, "moid"))))
			}
		case p.Kind == tables.Object:
			for _, member := range members {
				lines = append(lines, block(p.Attribute, matchingBlocks(tables.Find(p.Class), member.(object), false)))
			}
		case value != nil && fmt.Sprint(value) != p.Default && (p.Is(tables.HasDefault) || !slices.Contains([]string{`""`, "0", "false", "[]"}, show(value))):
			lines = append(lines, p.Attribute+" = "+show(value))
		}
	}
	return strings.Join(lines, "\n")
}
