package engine

import (
	"context"
	"maps"
	"strings"

	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
)

// Every command begins by asking for all 1,600 schemas. The SDK converts each
// nested block once for every place where it occurs, which takes a third of a
// small plan. This file encodes each one once, and a test holds the result equal
// to the SDK's. The numbers are those of tfplugin5.proto.
const (
	responseResources, responseDataSources                    protowire.Number = 2, 3
	entryKey, entryValue                                      protowire.Number = 1, 2
	schemaBlock                                               protowire.Number = 2
	blockAttributes, blockNested                              protowire.Number = 2, 3
	attributeName, attributeType, attributeOptional           protowire.Number = 1, 2, 5
	attributeComputed, attributeSensitive, attributeWriteOnly protowire.Number = 6, 7, 10
	nestedName, nestedBlock, nestedMode, nestedMaxItems       protowire.Number = 1, 2, 3, 5
)

type settingsOnlyKey struct{}

// InterceptSchema is a gRPC interceptor that answers GetSchema quickly.
func InterceptSchema(provider *schema.Provider) grpc.UnaryServerInterceptor {
	return func(ctx context.Context, req any, info *grpc.UnaryServerInfo, handler grpc.UnaryHandler) (any, error) {
		if !strings.HasSuffix(info.FullMethod, "/GetSchema") {
			return handler(ctx, req)
		}
		resp, err := handler(context.WithValue(ctx, settingsOnlyKey{}, true), req)
		if err == nil {
			resp.(proto.Message).ProtoReflect().SetUnknown(encodeSchemas(provider))
		}
		return resp, err
	}
}

func (s *server) GetProviderSchema(ctx context.Context, req *tfprotov5.GetProviderSchemaRequest) (*tfprotov5.GetProviderSchemaResponse, error) {
	if ctx.Value(settingsOnlyKey{}) != nil {
		return s.settingsOnly().GetProviderSchema(ctx, req)
	}
	return s.GRPCProviderServer.GetProviderSchema(ctx, req)
}

type message []byte

func (m message) bytes(n protowire.Number, value []byte) message {
	return protowire.AppendBytes(protowire.AppendTag(m, n, protowire.BytesType), value)
}

func (m message) number(n protowire.Number, value int) message {
	return protowire.AppendVarint(protowire.AppendTag(m, n, protowire.VarintType), uint64(value))
}

func (m message) flag(n protowire.Number, set bool) message {
	if !set {
		return m
	}
	return m.number(n, 1)
}

type schemaEncoder struct {
	blocks map[*schema.Resource]message
	types  map[*schema.Resource]string
}

func encodeSchemas(provider *schema.Provider) []byte {
	e := schemaEncoder{map[*schema.Resource]message{}, map[*schema.Resource]string{}}
	const roomPerType = 16 << 10
	all := make(message, 0, (len(provider.ResourcesMap)+len(provider.DataSourcesMap))*roomPerType)
	var block, whole, entry message // reused, since growing them is most of the work
	for field, types := range map[protowire.Number]map[string]*schema.Resource{
		responseResources: provider.ResourcesMap, responseDataSources: provider.DataSourcesMap,
	} {
		for name, resource := range types {
			attributes := maps.Clone(resource.SchemaMap())
			attributes["id"] = &schema.Schema{Type: schema.TypeString, Optional: true, Computed: true}
			block = e.block(block[:0], attributes)
			if resource.Timeouts != nil {
				block = e.nested(block, timeouts, tfprotov5.SchemaNestedBlockNestingModeSingle, &schema.Schema{Elem: timeoutsBlock})
			}
			whole = whole[:0].bytes(schemaBlock, block)
			entry = entry[:0].bytes(entryKey, []byte(name)).bytes(entryValue, whole)
			all = all.bytes(field, entry)
		}
	}
	return all
}

var timeoutsBlock = &schema.Resource{Schema: map[string]*schema.Schema{
	schema.TimeoutCreate: plainAttributes[schema.TypeString], schema.TimeoutRead: plainAttributes[schema.TypeString],
	schema.TimeoutUpdate: plainAttributes[schema.TypeString], schema.TimeoutDelete: plainAttributes[schema.TypeString],
}}

func (e schemaEncoder) block(block message, attributes map[string]*schema.Schema) message {
	var attribute message
	for name, s := range attributes {
		if _, nests := s.Elem.(*schema.Resource); nests && s.Optional && s.ConfigMode != schema.SchemaConfigModeAttr {
			block = e.nested(block, name, tfprotov5.SchemaNestedBlockNestingModeList, s)
			continue
		}
		attribute = attribute[:0].bytes(attributeName, []byte(name)).bytes(attributeType, []byte(e.typeOf(s))).
			flag(attributeOptional, s.Optional).flag(attributeComputed, s.Computed).
			flag(attributeSensitive, s.Sensitive).flag(attributeWriteOnly, s.WriteOnly)
		block = block.bytes(blockAttributes, attribute)
	}
	return block
}

func (e schemaEncoder) nested(block message, name string, mode tfprotov5.SchemaNestedBlockNestingMode, s *schema.Schema) message {
	member := s.Elem.(*schema.Resource)
	if e.blocks[member] == nil {
		e.blocks[member] = e.block(nil, member.SchemaMap())
	}
	return block.bytes(blockNested, message{}.bytes(nestedName, []byte(name)).bytes(nestedBlock, e.blocks[member]).
		number(nestedMode, int(mode)).number(nestedMaxItems, s.MaxItems))
}

// typeOf returns a type in Terraform's JSON notation.
func (e schemaEncoder) typeOf(s *schema.Schema) string {
	switch member := s.Elem.(type) {
	case *schema.Resource:
		if e.types[member] == "" {
			var attributes []string
			for name, attribute := range member.SchemaMap() {
				attributes = append(attributes, `"`+name+`":`+e.typeOf(attribute))
			}
			e.types[member] = `["list",["object",{` + strings.Join(attributes, ",") + `}]]`
		}
		return e.types[member]
	case *schema.Schema:
		if s.Type == schema.TypeMap {
			return `["map",` + e.typeOf(member) + `]`
		}
		return `["list",` + e.typeOf(member) + `]`
	}
	switch s.Type {
	case schema.TypeString:
		return `"string"`
	case schema.TypeBool:
		return `"bool"`
	}
	return `"number"`
}
