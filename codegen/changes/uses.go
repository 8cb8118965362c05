package changes

import (
	"maps"

	"terraform-provider-intersight/codegen/api"
)

// use is the set of ways in which a class shows in the provider's schema.
type use uint8

const (
	resource use = 1 << iota
	updatable
	dataSource
	inResource
	inDataSource
)

func (u use) has(some use) bool { return u&some != 0 }

func uses(d api.Description) map[string]use {
	used := map[string]use{}
	var nest func(class string, as use)
	nest = func(class string, as use) {
		for _, p := range attributes(d, class) {
			nested := p.Class
			if p.Type == api.Relationship {
				nested = api.MoRef
			}
			if nested != "" && !used[nested].has(as) {
				used[nested] |= as
				nest(nested, as)
			}
		}
	}
	for class, c := range d {
		if c.Can(api.List) {
			used[class] |= dataSource
			nest(class, inDataSource)
		}
		if c.Can(api.Create) {
			used[class] |= resource
			nest(class, inResource)
			if c.Can(api.Update) {
				used[class] |= updatable
			}
		}
	}
	return used
}

// attributes returns the properties of a class that Terraform shows.
func attributes(d api.Description, class string) map[string]*api.Property {
	properties := d.Properties(class)
	maps.DeleteFunc(properties, func(_ string, p *api.Property) bool { return p.Hidden })
	return properties
}
