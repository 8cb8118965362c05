package provider_test

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/hashicorp/go-cty/cty"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/tftest"
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/overlay"
	"terraform-provider-intersight/provider/tables"
)

var seed = flag.Uint64("seed", 1, "the seed of the random configurations")

// forEveryResource runs a test on each type, with a random valid configuration.
func forEveryResource(t *testing.T, switches simulator.Switches, test func(s *subject)) {
	t.Parallel()
	sim := tftest.Simulator(t, simulator.Options{Switches: switches, Step: time.Millisecond})
	for _, class := range tables.All() {
		if class.Can(tables.Create) {
			t.Run(class.Name, func(t *testing.T) {
				t.Parallel()
				s := &subject{driver: newDriver(t, sim, class.TypeName), class: class, random: newGenerator(sim, *seed, t.Name())}
				s.config = s.random.object(class, 0)
				s.required = required(s)
				maps.Copy(s.config, s.required)
				test(s)
			})
		}
	}
}

type subject struct {
	*driver
	class  *tables.Class
	random generator
	config object
	// required is the part of the configuration that the service demands.
	required object
}

func (s *subject) is(trait engine.Traits) bool {
	return slices.ContainsFunc(overlay.All().Classes, func(o engine.ClassOverlay) bool { return o.Traits&trait != 0 && o.AppliesTo(s.class) })
}

func (s *subject) stored() bool { return s.class.Can(tables.Get) && !s.is(engine.Unstored) }

// required returns what the service demands of some classes beyond their description.
func required(s *subject) object {
	embed := func(class string) []any {
		return []any{object{"object_type": class, "moid": s.sim.Seed(class, object{"Name": fmt.Sprint("made", s.random.Uint32())})}}
	}
	clone := []any{object{"object_type": "server.Profile", "additional_properties": fmt.Sprintf(`{"Name": "clone%d"}`, s.random.Uint32())}}
	switch s.class.Name {
	case "bulk.MoMerger":
		return object{"sources": embed("server.ProfileTemplate"), "targets": embed("server.Profile")}
	case "bulk.MoCloner":
		return object{"sources": embed("server.ProfileTemplate"), "targets": clone}
	case "bulk.MoDeepCloner":
		return object{"nr_source": embed("server.Profile"), "targets": clone}
	case "server.Profile", "server.ProfileTemplate":
		return object{"target_platform": "FIAttached"}
	case "resourcepool.Pool":
		return object{"resource_pool_parameters": []any{object{"object_type": "resourcepool.ServerPoolParameters", "additional_properties": `{"ManagementMode": "Intersight"}`}}}
	case "bulk.Request":
		return object{"requests": []any{object{"object_type": "bulk.RestSubRequest", "verb": "POST", "uri": "/v1/ntp/Policies", "additional_properties": `{"Body": {"Name": "n"}}`}}}
	}
	return nil
}

// change gives one attribute another value, and returns its property.
func (s *subject) change(eligible func(*tables.Property) bool) *tables.Property {
	properties := settable(s.class)
	for _, i := range s.random.Perm(len(properties)) {
		p := properties[i]
		if _, fixed := s.required[p.Attribute]; fixed || !eligible(p) || p.Kind == tables.Object && !p.Is(tables.Array) {
			continue
		}
		value := s.random.value(p, 0)
		if value != nil && show(value) != show(s.config[p.Attribute]) && show(value) != show(s.state.GetAttr(p.Attribute)) && p.Kind != tables.Time &&
			(p.Kind != tables.Object || p.Name == "Tags" || ruled[p.Name] != nil) {
			s.config[p.Attribute] = value
			return p
		}
	}
	return nil
}

func (s *subject) plansOnly(p *tables.Property, cause string) {
	s.t.Helper()
	next := s.plan(s.config)
	if !slices.Equal(next.changes, []string{p.Attribute}) {
		s.t.Fatalf("%s %s plans %v\nconfig %s\nstate  %s", cause, p.Attribute, next.changes, show(s.config[p.Attribute]), show(s.state.GetAttr(p.Attribute)))
	}
}

func TestEveryResourceLifecycle(t *testing.T) {
	forEveryResource(t, simulator.Switches{}, func(s *subject) {
		s.settle(s.config)
		id := s.id()
		if s.class.Can(tables.Update) && !s.is(engine.Job) {
			s.change(func(p *tables.Property) bool { return !p.Is(tables.CreateOnly) })
			if s.settle(s.config); s.id() != id {
				s.t.Fatalf("an update replaced the object")
			}
		}
		if s.stored() {
			s.checkImport()
		}
		if s.destroy(); s.stored() && s.class.Can(tables.Delete) && s.sim.Get(id) != nil {
			s.t.Errorf("the object outlived its destroy: %v", s.warnings)
		}
	})
}

// checkImport imports the object, and plans with the configuration that Terraform would generate.
func (s *subject) checkImport() {
	imported := *s.driver
	imported.importID(s.id())
	imported.refresh()
	generated := object{}
	for name, attribute := range s.sdk.ResourcesMap[s.typeName].SchemaMap() {
		if value := imported.state.GetAttr(name); attribute.Optional && !attribute.Sensitive && !value.RawEquals(cty.StringVal("")) {
			generated[name] = jsonOf(value)
		}
	}
	imported.noChanges("after import", generated)
}

func TestEveryChangeIsPlannedAndConverges(t *testing.T) {
	for name, switches := range map[string]simulator.Switches{"off": {}, "on": simulator.AllSwitches()} {
		t.Run(name, func(t *testing.T) {
			forEveryResource(t, switches, func(s *subject) {
				s.settle(s.config)
				s.checkChange()
				s.checkRemoval()
				s.checkOutsideEdit()
			})
		})
	}
}

func (s *subject) checkChange() {
	before := maps.Clone(s.config)
	s.checkFinalPlan()
	// A cloner that runs again is refused, since the name of its clone is taken.
	repeatable := s.class.Name != "bulk.MoCloner" && s.class.Name != "bulk.MoDeepCloner"
	if p := s.change(func(*tables.Property) bool { return repeatable }); p != nil {
		s.plansOnly(p, "changing "+show(before[p.Attribute])+" of")
		s.checkFinalPlan()
		s.settle(s.config)
	}
}

// checkFinalPlan plans with a random value unknown, as Terraform does first, and then with it known.
func (s *subject) checkFinalPlan() {
	config := s.value(s.config, s.ty)
	final := s.planValue(config)
	for range 3 {
		partial, _ := cty.Transform(config, func(path cty.Path, value cty.Value) (cty.Value, error) {
			if len(path) > 0 && !value.IsNull() && s.random.IntN(6) == 0 {
				return cty.UnknownVal(value.Type()), nil
			}
			return value, nil
		})
		if approved := s.planValue(partial); !approved.replace && !final.replace {
			for _, problem := range incompatible(approved.value, final.value, "") {
				s.t.Fatalf("inconsistent final plan: %s", problem)
			}
		}
	}
}

func (s *subject) checkRemoval() {
	properties := settable(s.class)
	for _, i := range s.random.Perm(len(properties)) {
		p := properties[i]
		held := show(s.state.GetAttr(p.Attribute))
		if _, fixed := s.required[p.Attribute]; fixed || s.config[p.Attribute] == nil || p.Name == "Name" || p.Name == "Organization" || p.Name == "Catalog" ||
			s.class.Name == "bulk.MoCloner" || s.class.Name == "bulk.MoDeepCloner" {
			continue
		}
		delete(s.config, p.Attribute)
		initial := slices.Contains([]string{p.Default, `"` + p.Default + `"`}, held) || !p.Is(tables.HasDefault) && slices.Contains([]string{"0", "false", "[]"}, held)
		// A nested object may have set nothing but defaults.
		if !initial && (p.Kind != tables.Object || p.Is(tables.Array)) {
			s.plansOnly(p, "removing")
		}
		s.settle(s.config)
		return
	}
}

func (s *subject) checkOutsideEdit() {
	// A job is what it was asked to be, whatever becomes of it.
	if s.is(engine.Job) {
		if s.stored() {
			s.sim.Remove(s.id())
		}
		s.noChanges("after the server forgot the job", s.config)
		return
	}
	properties := settable(s.class)
	for _, i := range s.random.Perm(len(properties)) {
		p := properties[i]
		watched := s.config[p.Attribute] != nil || p.Is(tables.HasDefault) && !s.is(engine.Shared) && !p.Is(tables.CreateOnly) && p.Name != "DefaultZoning"
		if !watched || p.Kind > tables.Int || p.Is(tables.Array|tables.WriteOnly|tables.Secret) || !s.class.Can(tables.Update) {
			continue
		}
		if value := s.random.value(p, 0); value != nil && show(value) != show(s.state.GetAttr(p.Attribute)) {
			held := s.sim.Get(s.id())[p.Name]
			s.sim.Edit(s.id(), object{p.Name: value})
			s.plansOnly(p, "an outside edit of")
			if s.settle(s.config); show(s.sim.Get(s.id())[p.Name]) != show(held) && s.config[p.Attribute] != nil {
				s.t.Errorf("%s is %v after apply, not %v", p.Name, s.sim.Get(s.id())[p.Name], held)
			}
			return
		}
	}
}
