package engine

import (
	"context"
	"errors"
	"reflect"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// server wraps the SDK's where that is in the way: it starts without building
// every schema, keeps the record in private state, hands the SDK the engine's
// proposal, and writes large results in linear time.
type server struct {
	*schema.GRPCProviderServer
	engine   *Engine
	provider *schema.Provider
}

// Serve returns the plugin server for a provider whose meta is a *Session.
func (e *Engine) Serve(provider *schema.Provider) tfprotov5.ProviderServer {
	return &server{schema.NewGRPCProviderServer(provider), e, provider}
}

// PrepareProviderConfig goes to a provider with no resources, since the SDK
// would build and check every schema first. A test does that instead.
func (s *server) PrepareProviderConfig(ctx context.Context, req *tfprotov5.PrepareProviderConfigRequest) (*tfprotov5.PrepareProviderConfigResponse, error) {
	return s.settingsOnly().PrepareProviderConfig(ctx, req)
}

func (s *server) settingsOnly() *schema.GRPCProviderServer {
	return schema.NewGRPCProviderServer(&schema.Provider{Schema: s.provider.Schema})
}

func (s *server) newCall(typeName string, private []byte, config, prior, planned *tfprotov5.DynamicValue) (*Call, error) {
	get := s.engine.resources[typeName]
	session, configured := s.provider.Meta().(*Session)
	if get == nil || !configured {
		return nil, errors.New("the provider is not configured, or has no resource " + typeName)
	}
	r := get()
	record, err := openRecord(private)
	c := &Call{Class: r.Class, resource: r, session: session, record: record}
	return c, errors.Join(err, c.load(config, prior, planned))
}

// ReadResource writes the state itself: it is most of a plan's calls, and the SDK
// converts a state several times over.
func (s *server) ReadResource(ctx context.Context, req *tfprotov5.ReadResourceRequest) (*tfprotov5.ReadResourceResponse, error) {
	c, err := s.newCall(req.TypeName, req.Private, nil, req.CurrentState, nil)
	if err != nil {
		return nil, err
	}
	var state Values
	err = c.within(ctx, schema.TimeoutRead, func(ctx context.Context) (err error) {
		state, err = c.refresh(ctx)
		return err
	})
	newState, packErr := pack(state, c.resource.valueType())
	private, recordErr := c.record.private()
	return &tfprotov5.ReadResourceResponse{NewState: newState, Private: private, Diagnostics: c.diagnostics("reading", err)}, errors.Join(packErr, recordErr)
}

func (s *server) ApplyResourceChange(ctx context.Context, req *tfprotov5.ApplyResourceChangeRequest) (*tfprotov5.ApplyResourceChangeResponse, error) {
	c, err := s.newCall(req.TypeName, req.PlannedPrivate, req.Config, req.PriorState, req.PlannedState)
	if err != nil {
		return nil, err
	}
	resp, err := s.GRPCProviderServer.ApplyResourceChange(c.in(ctx), req)
	if err == nil {
		resp.Private, err = c.record.private()
	}
	return resp, err
}

func (s *server) ImportResourceState(ctx context.Context, req *tfprotov5.ImportResourceStateRequest) (*tfprotov5.ImportResourceStateResponse, error) {
	c, err := s.newCall(req.TypeName, nil, nil, nil, nil)
	if err != nil {
		return nil, err
	}
	resp, err := s.GRPCProviderServer.ImportResourceState(c.in(ctx), req)
	if err == nil && len(resp.ImportedResources) == 1 {
		imported := resp.ImportedResources[0]
		imported.Private, err = c.record.private()
	}
	return resp, err
}

func (s *server) PlanResourceChange(ctx context.Context, req *tfprotov5.PlanResourceChangeRequest) (*tfprotov5.PlanResourceChangeResponse, error) {
	c, err := s.newCall(req.TypeName, req.PriorPrivate, req.Config, req.PriorState, nil)
	if err != nil {
		return nil, err
	}
	if err := checkTimeouts(object(c.Config[timeouts])); err != nil {
		return &tfprotov5.PlanResourceChangeResponse{Diagnostics: c.diagnostics("planning", err)}, nil
	}
	ty := c.resource.valueType()
	resp := &tfprotov5.PlanResourceChangeResponse{PlannedState: req.PriorState, UnsafeToUseLegacyTypeSystem: true}
	switch {
	case c.Config == nil:
		resp.PlannedState, resp.PlannedPrivate = req.ProposedNewState, req.PriorPrivate
		return resp, nil
	case c.Creating():
		resp.PlannedState, err = pack(c.proposeCreate(), ty)
		return resp, err
	}
	next, err := c.propose(ctx, c.Prior, c.record)
	if err != nil {
		return &tfprotov5.PlanResourceChangeResponse{Diagnostics: c.diagnostics("planning", err)}, nil
	}
	c.Planned, c.verdicts = next.values, next.verdicts
	c.explainReplacement(next)

	if len(next.verdicts) > 0 || len(c.resource.customizeDiff) > 0 {
		proposed := *req
		if proposed.ProposedNewState, err = pack(next.values, ty); err != nil {
			return nil, err
		}
		if resp, err = s.GRPCProviderServer.PlanResourceChange(c.in(ctx), &proposed); err != nil {
			return nil, err
		}
	}
	if c.record.exists() && !reflect.DeepEqual(c.Config[timeouts], c.Prior[timeouts]) && resp.PlannedState != nil {
		// The SDK takes this for no change, but a destroy has only the timeouts in state.
		if resp.PlannedState, err = withAttribute(resp.PlannedState, timeouts, c.Config[timeouts], ty); err != nil {
			return nil, err
		}
	}
	for _, attribute := range next.replace {
		resp.RequiresReplace = append(resp.RequiresReplace, tftypes.NewAttributePath().WithAttributeName(attribute))
	}
	resp.Diagnostics = append(resp.Diagnostics, c.diagnostics("planning", nil)...)
	resp.PlannedPrivate, err = c.record.private()
	return resp, err
}

func withAttribute(packed *tfprotov5.DynamicValue, name string, value any, ty cty.Type) (*tfprotov5.DynamicValue, error) {
	values, err := unpack(packed, ty)
	if err != nil {
		return nil, err
	}
	values[name] = value
	return pack(values, ty)
}

// ReadDataSource writes the results itself: ResourceData.Set is quadratic in them.
func (s *server) ReadDataSource(ctx context.Context, req *tfprotov5.ReadDataSourceRequest) (*tfprotov5.ReadDataSourceResponse, error) {
	session, configured := s.provider.Meta().(*Session)
	source := s.engine.DataSources[req.TypeName]
	if source == nil || !configured {
		return nil, errors.New("the provider is not configured, or has no data source " + req.TypeName)
	}
	ty := source.CoreConfigSchema().ImpliedType()
	config, err := unpack(req.Config, ty)
	if err != nil {
		return nil, err
	}
	c := &Call{session: session, Config: config}
	resp, err := s.GRPCProviderServer.ReadDataSource(c.in(ctx), req)
	if err != nil || c.results == nil {
		return resp, err
	}
	config[results], config["id"] = c.results, c.Moid
	resp.State, err = pack(config, ty)
	return resp, err
}

// diagnostics is report for what runs outside the SDK, or in a CustomizeDiff, which cannot warn.
func (c *Call) diagnostics(action string, err error) []*tfprotov5.Diagnostic {
	var diagnostics []*tfprotov5.Diagnostic
	for i, d := range c.report(action, err) {
		severity := tfprotov5.DiagnosticSeverityWarning
		if i == len(c.warnings) {
			severity = tfprotov5.DiagnosticSeverityError
		}
		diagnostics = append(diagnostics, &tfprotov5.Diagnostic{Severity: severity, Summary: d.Summary, Detail: d.Detail})
	}
	return diagnostics
}
