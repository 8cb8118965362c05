package overlay

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/tables"
)

type reader func(ctx context.Context, class, moid string) (client.Document, error)

func live(api *client.Client) reader {
	return func(ctx context.Context, class, moid string) (client.Document, error) {
		return api.Get(ctx, class, moid)
	}
}

// withUnlistedPolicies returns the template with its firmware policy, if the
// instance has that. The server may leave it out of the template's bucket.
func withUnlistedPolicies(ctx context.Context, read reader, template, instance client.Document) (client.Document, error) {
	for _, member := range objects(instance[policyBucket]) {
		if classOf(member) != firmwarePolicy || holds(template[policyBucket], moidOf(member)) {
			continue
		}
		policy, err := read(ctx, firmwarePolicy, moidOf(member))
		if err != nil && !isUnreadable(err) {
			return nil, err
		}
		if holds(policy["Profiles"], moidOf(template)) {
			template = maps.Clone(template)
			template[policyBucket] = listOf(append(objects(template[policyBucket]), member)...)
		}
	}
	return template, nil
}

const firmwarePolicy = "firmware.Policy"

// differences names what an instance has that is not its template's.
func (f *family) differences(ctx context.Context, read reader, template, instance client.Document) ([]string, error) {
	template, err := withUnlistedPolicies(ctx, read, template, instance)
	if err != nil {
		return nil, err
	}
	var found []string
	overrides := overridesOf(instance)
	for _, name := range those(f.owned, noneOf(overrides...)) {
		// An older appliance's template may lack a setting that has a default.
		if p := f.property(name); template[name] != nil || !p.Is(tables.HasDefault) {
			found = append(found, compare(p, template[name], instance[name], overrides)...)
		}
	}
	if f.isInterface() && !slices.Contains(overrides, placementSide) {
		found = append(found, compareSides(template, instance)...)
	}
	return found, nil
}

// compare says how a value falls short of the template's. The instance picks its own policies of the overridden classes.
func compare(p *tables.Property, want, have any, overrides []string) []string {
	switch {
	case p.Kind == tables.Reference:
		var found []string
		report := func(format string, members, others any) {
			for _, member := range objects(members) {
				if !slices.Contains(overrides, classOf(member)) && !holds(others, moidOf(member)) {
					found = append(found, fmt.Sprintf(format, p.Attribute, classOf(member), moidOf(member)))
				}
			}
		}
		report("%s lacks the template's %s %s", want, have)
		report("%s has %s %s, which the template lacks", have, want)
		slices.Sort(found)
		return found
	case p.Name == "Cdn" && object(want)["Source"] != "user" && object(have)["Source"] != "user":
		return nil // each is named after its own vNIC
	case agree(engine.Writable(p, want), engine.Writable(p, have)):
		return nil
	case p.Kind == tables.Object:
		return []string{p.Attribute + " differs from the template's"}
	}
	return []string{fmt.Sprintf("%s is %s, and %s in the template", p.Attribute, literal(have), literal(want))}
}

// agree compares the keys that have holds, since the server leaves out empty ones and users leave out more.
func agree(want, have any) bool {
	if object(want) != nil || object(have) != nil {
		for key, value := range object(have) {
			if key != "ClassId" && key != "ObjectType" && !agree(object(want)[key], value) {
				return false
			}
		}
		return true
	}
	wanted, _ := want.([]any)
	had, _ := have.([]any)
	if len(wanted)+len(had) > 0 {
		return slices.EqualFunc(wanted, had, agree)
	}
	isZero := func(value any) bool { return isEmpty(value) || value == false || literal(value) == "0" }
	return literal(want) == literal(have) || isZero(want) && isZero(have)
}
