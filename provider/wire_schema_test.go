package provider_test

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protopath"
	"google.golang.org/protobuf/reflect/protorange"
	"google.golang.org/protobuf/reflect/protoreflect"

	"terraform-provider-intersight/provider"
	"terraform-provider-intersight/provider/engine"
)

func TestTheQuickSchemaIsTheSDKs(t *testing.T) {
	t.Parallel()
	sdk, server := provider.New("test")
	handler := func(ctx context.Context, _ any) (any, error) {
		return tf5server.New(provider.Address, server, tf5server.WithLoggingSink(t), tf5server.WithoutLogStderrOverride()).GetSchema(ctx, nil)
	}
	slow, err := handler(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	quick, err := engine.InterceptSchema(sdk)(t.Context(), nil, &grpc.UnaryServerInfo{FullMethod: "/tfplugin5.Provider/GetSchema"}, handler)
	if err != nil {
		t.Fatal(err)
	}
	if !proto.Equal(received(t, slow.(proto.Message)), received(t, quick.(proto.Message))) {
		t.Error("Terraform would see another schema than the SDK's")
	}
}

// received returns a message as its receiver has it, with attributes, blocks and the keys of types in order.
func received(t *testing.T, sent proto.Message) proto.Message {
	wire, err := proto.Marshal(sent)
	message := sent.ProtoReflect().New().Interface()
	if err != nil || proto.Unmarshal(wire, message) != nil {
		t.Fatalf("the message does not survive the wire: %v", err)
	}
	_ = protorange.Range(message.ProtoReflect(), func(path protopath.Values) error { // the callback never fails
		switch value := path.Index(-1).Value.Interface().(type) {
		case protoreflect.List:
			sortByName(value)
		case protoreflect.Message:
			if field := value.Descriptor().Fields().ByName("type"); field != nil && value.Get(field).Bytes()[0] == '[' {
				var ty any
				_ = json.Unmarshal(value.Get(field).Bytes(), &ty) // a type that does not parse becomes null, and differs
				value.Set(field, protoreflect.ValueOfBytes([]byte(show(ty))))
			}
		}
		return nil
	})
	return message
}

func sortByName(list protoreflect.List) {
	members := make([]protoreflect.Value, list.Len())
	for i := range members {
		members[i] = list.Get(i)
	}
	name := func(member protoreflect.Value) string {
		return member.Message().Get(member.Message().Descriptor().Fields().ByNumber(1)).String()
	}
	slices.SortFunc(members, func(a, b protoreflect.Value) int { return strings.Compare(name(a), name(b)) })
	for i, member := range members {
		list.Set(i, member)
	}
}
