package provider_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/hashicorp/go-cty/cty"
	ctyjson "github.com/hashicorp/go-cty/cty/json"
	"github.com/hashicorp/go-cty/cty/msgpack"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/provider/engine"
	"terraform-provider-intersight/provider/overlay"
)

type object = map[string]any

// A driver plays Terraform's part of the plugin protocol for one resource.
type driver struct {
	t        *testing.T
	sim      *simulator.Server
	api      *client.Client
	sdk      *schema.Provider
	server   tfprotov5.ProviderServer
	typeName string
	ty       cty.Type
	state    cty.Value
	private  []byte
	warnings []string
}

func newDriver(t *testing.T, sim *simulator.Server, typeName string) *driver {
	api, err := client.New(client.Config{Endpoint: sim.URL, ClientID: sim.ClientID, ClientSecret: sim.ClientSecret, CAFile: sim.CAFile})
	if err != nil {
		t.Fatal(err)
	}
	resource := sharedEngine().Resources[typeName]
	d := &driver{t: t, sim: sim, api: api, typeName: typeName, ty: resource.CoreConfigSchema().ImpliedType()}
	d.sdk = &schema.Provider{ResourcesMap: map[string]*schema.Resource{typeName: resource}}
	d.server, d.state = sharedEngine().Serve(d.sdk), cty.NullVal(d.ty)
	d.configure()
	return d
}

var sharedEngine = sync.OnceValue(func() *engine.Engine { return engine.New(overlay.All()) })

// configure starts a new command, which knows nothing of the last.
func (d *driver) configure() { d.sdk.SetMeta(engine.NewSession(d.api)) }

func (d *driver) value(config object, ty cty.Type) cty.Value {
	d.t.Helper()
	encoded, err := json.Marshal(config)
	if err != nil {
		d.t.Fatal(err)
	}
	value, err := ctyjson.Unmarshal(encoded, ty)
	if err != nil {
		d.t.Fatal(err)
	}
	return value
}

func (d *driver) pack(value cty.Value) *tfprotov5.DynamicValue {
	packed, err := msgpack.Marshal(value, value.Type())
	if err != nil {
		d.t.Fatal(err)
	}
	return &tfprotov5.DynamicValue{MsgPack: packed}
}

func (d *driver) unpack(packed *tfprotov5.DynamicValue, ty cty.Type) cty.Value {
	value, err := msgpack.Unmarshal(packed.MsgPack, ty)
	if err != nil {
		d.t.Fatal(err)
	}
	return value
}

func (d *driver) check(step string, err error, diagnostics func() []*tfprotov5.Diagnostic) {
	d.t.Helper()
	if err != nil {
		d.t.Fatalf("%s: %v", step, err)
	}
	for _, diagnostic := range diagnostics() {
		if diagnostic.Severity == tfprotov5.DiagnosticSeverityError {
			d.t.Fatalf("%s: %s: %s", step, diagnostic.Summary, diagnostic.Detail)
		}
		d.warnings = append(d.warnings, diagnostic.Summary+": "+diagnostic.Detail)
	}
}

func (d *driver) id() string { return d.state.GetAttr("id").AsString() }

func (d *driver) refresh() {
	d.t.Helper()
	if d.state.IsNull() {
		return
	}
	resp, err := d.server.ReadResource(d.t.Context(), &tfprotov5.ReadResourceRequest{TypeName: d.typeName, CurrentState: d.pack(d.state), Private: d.private})
	d.check("read", err, func() []*tfprotov5.Diagnostic { return resp.Diagnostics })
	d.state, d.private = d.unpack(resp.NewState, d.ty), resp.Private
}

type planned struct {
	value   cty.Value
	private []byte
	replace bool
	// changes are the attributes that differ from state.
	changes []string
}

func (d *driver) planValue(config cty.Value) planned {
	d.t.Helper()
	resp, err := d.server.PlanResourceChange(d.t.Context(), &tfprotov5.PlanResourceChangeRequest{
		TypeName: d.typeName, PriorState: d.pack(d.state), PriorPrivate: d.private, Config: d.pack(config), ProposedNewState: d.pack(config),
	})
	d.check("plan", err, func() []*tfprotov5.Diagnostic { return resp.Diagnostics })
	p := planned{value: d.unpack(resp.PlannedState, d.ty), private: resp.PlannedPrivate}
	if !d.state.IsNull() && !config.IsNull() {
		p.replace = len(resp.RequiresReplace) > 0
		for name := range d.ty.AttributeTypes() {
			if !p.value.GetAttr(name).RawEquals(d.state.GetAttr(name)) {
				p.changes = append(p.changes, name)
			}
		}
		slices.Sort(p.changes)
	}
	return p
}

// plan is terraform plan.
func (d *driver) plan(config object) planned {
	d.t.Helper()
	d.configure()
	value := d.value(config, d.ty)
	resp, err := d.server.ValidateResourceTypeConfig(d.t.Context(), &tfprotov5.ValidateResourceTypeConfigRequest{TypeName: d.typeName, Config: d.pack(value)})
	d.check("validate", err, func() []*tfprotov5.Diagnostic { return resp.Diagnostics })
	d.refresh()
	return d.planValue(value)
}

func (d *driver) applyValue(config cty.Value, p planned) {
	d.t.Helper()
	resp, err := d.server.ApplyResourceChange(d.t.Context(), &tfprotov5.ApplyResourceChangeRequest{
		TypeName: d.typeName, PriorState: d.pack(d.state), Config: d.pack(config), PlannedState: d.pack(p.value), PlannedPrivate: p.private,
	})
	d.check("apply", err, func() []*tfprotov5.Diagnostic { return resp.Diagnostics })
	if d.state, d.private = d.unpack(resp.NewState, d.ty), resp.Private; !d.state.IsWhollyKnown() {
		d.t.Fatalf("apply left unknown values: %#v", d.state)
	}
}

// settle is terraform apply, and a check that the next plan is empty.
func (d *driver) settle(config object) {
	d.t.Helper()
	value, p := d.value(config, d.ty), d.plan(config)
	if p.replace {
		d.destroy()
		p = d.planValue(value)
	}
	if d.state.IsNull() || len(p.changes) > 0 {
		d.applyValue(value, p)
	}
	d.noChanges("after apply", config)
}

func (d *driver) noChanges(when string, config object) {
	d.t.Helper()
	p := d.plan(config)
	if d.state.IsNull() {
		d.t.Fatalf("%s: the resource has left state", when)
	}
	for _, name := range p.changes {
		d.t.Fatalf("%s: %s is planned\nconfig %s\nstate  %s\nplan   %s", when, name, show(config[name]), show(d.state.GetAttr(name)), show(p.value.GetAttr(name)))
	}
}

func (d *driver) destroy() {
	d.t.Helper()
	none := cty.NullVal(d.ty)
	d.applyValue(none, d.planValue(none))
}

func (d *driver) importID(id string) {
	d.t.Helper()
	resp, err := d.server.ImportResourceState(d.t.Context(), &tfprotov5.ImportResourceStateRequest{TypeName: d.typeName, ID: id})
	d.check("import", err, func() []*tfprotov5.Diagnostic { return resp.Diagnostics })
	d.state, d.private = d.unpack(resp.ImportedResources[0].State, d.ty), resp.ImportedResources[0].Private
}

// incompatible returns where a plan made during apply breaks with the one that was approved.
func incompatible(approved, final cty.Value, path string) []string {
	switch ty := approved.Type(); {
	case !approved.IsKnown() || approved.RawEquals(final):
		return nil
	case !final.IsKnown() || approved.IsNull() || final.IsNull() || ty.IsPrimitiveType() || ty.IsListType() && approved.LengthInt() != final.LengthInt():
		return []string{fmt.Sprintf("%s was %s, and is %s", path, show(approved), show(final))}
	}
	var found []string
	for it := approved.ElementIterator(); it.Next(); {
		key, value := it.Element()
		if approved.Type().IsObjectType() {
			found = append(found, incompatible(value, final.GetAttr(key.AsString()), path+"."+key.AsString())...)
		} else {
			found = append(found, incompatible(value, final.Index(key), path+"[]")...)
		}
	}
	return found
}

func show(value any) string {
	if v, ok := value.(cty.Value); ok {
		encoded, err := ctyjson.Marshal(cty.UnknownAsNull(v), v.Type())
		if err != nil || !v.IsKnown() {
			return v.GoString()
		}
		return string(encoded)
	}
	encoded, _ := json.Marshal(value)
	return string(encoded)
}

func jsonOf(value cty.Value) json.RawMessage { return json.RawMessage(show(value)) }
