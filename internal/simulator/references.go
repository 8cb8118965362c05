package simulator

import (
	"strings"

	"terraform-provider-intersight/provider/tables"
)

// reference decodes a bare Moid, or an object with a Moid or a Selector. One with neither is null.
func (d decoder) reference(f field, value any) (any, error) {
	given, ok := value.(Object)
	if moid, bare := value.(string); bare {
		given = Object{"Moid": moid}
	} else if !ok {
		return nil, f.wrongType()
	}
	switch moid := moidOf(given); {
	case moid == "" && asText(given["Selector"]) == "":
		return nil, nil
	case moid == "" && f.Class == organizationClass && d.IgnoreOrganizationSelector:
		return nil, missingOrganization()
	case moid != "" && moid == moidOf(f.old):
		return f.old, nil
	case moid != "" && !f.Is(tables.Relationship) && d.find(baseObject, moid) == nil:
		// Only a relationship is kept true.
		return d.completeMember(f.Property, given), nil
	}
	target, err := d.resolve(f.Class, f.path, given)
	if err != nil {
		return nil, err
	}
	return d.ref(target), nil
}

// resolve returns the one object of the declared class that the reference denotes.
func (a *account) resolve(declared, path string, ref Object) (*object, error) {
	c := a.class(declared)
	if c.Abstract || len(c.Concrete()) > 1 {
		given := asText(ref["ObjectType"])
		if given == "" && c.Abstract {
			return nil, required("mo.MoRef", path+".ObjectType")
		}
		if given != "" {
			if c = a.class(given); c == nil || !c.isA(declared) {
				return nil, invalid("simulator_wrong_target_type", "'%s' cannot refer to a '%s'.", path, given)
			}
		}
	}
	if moid := moidOf(ref); moid != "" {
		if target := a.find(c.Name, moid); target != nil {
			return target, nil
		}
		return nil, invalid("simulator_target_not_found", "'%s' refers to the %s '%s', which does not exist.", path, c.Name, moid)
	}
	selector := asText(ref["Selector"])
	f, err := parseFilter(strings.TrimPrefix(selector, "$filter="), a.now)
	if err != nil {
		return nil, err
	}
	found := a.matching(c, f)
	if len(found) != 1 {
		return nil, invalid("simulator_selector_not_unique", "The selector of '%s', \"%s\", matches %d objects.", path, selector, len(found))
	}
	return found[0], nil
}
