// Package engine is the one implementation behind every resource and data
// source. It works from the generated tables and knows no class by name; what
// is particular to a class or a property comes from overlays.
package engine

import (
	"sync"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/provider/tables"
)

// An Engine builds SDK resources from the tables and the overlays. Schemas are
// built on first use, since a run touches few of the 1,600 types.
type Engine struct {
	// Resources and DataSources are the provider's maps, by type name.
	Resources, DataSources map[string]*schema.Resource

	overlays  Overlays
	resources map[string]func() *resource

	shapes      memo[*tables.Class, *shape]
	nested      memo[*tables.Class, *schema.Resource]
	filterBlock memo[*tables.Class, *schema.Resource]
	secrets     memo[secretQuestion, bool]
}

// New returns an engine that applies the overlays.
func New(overlays Overlays) *Engine {
	e := &Engine{
		Resources:   map[string]*schema.Resource{},
		DataSources: map[string]*schema.Resource{},
		overlays:    overlays,
		resources:   map[string]func() *resource{},
	}
	for _, class := range tables.All() {
		if class.Can(tables.Create) {
			e.Resources[class.TypeName] = e.sdkResource(class)
		}
		if class.Can(tables.List) {
			e.DataSources[class.TypeName] = e.sdkDataSource(class)
		}
	}
	return e
}

// A memo builds each value once, and lets building one ask for others.
type memo[K comparable, V any] struct{ values sync.Map }

func (m *memo[K, V]) get(key K, build func() V) V {
	once, ok := m.values.Load(key)
	if !ok {
		once, _ = m.values.LoadOrStore(key, sync.OnceValue(build))
	}
	return once.(func() V)()
}
