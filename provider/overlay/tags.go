package overlay

import (
	"strings"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
)

// The server adds tags of its own and orders them as it likes. They are no
// change, and a write must carry them, since it replaces the whole list.
var systemTags = engine.PropertyOverlay{
	On:     []string{"mo.BaseMo.Tags"},
	Quirks: engine.Unordered,
	ServerOwned: func(member client.Document) bool {
		tag, err := client.Decode[client.MoTag](member)
		return err == nil && (tag.SysTag || tag.Propagated || strings.HasPrefix(tag.Key, "cisco.meta"))
	},
}

// A tag can be a key alone.
var tagValues = engine.PropertyOverlay{On: []string{"mo.Tag.Value"}, Quirks: engine.MayBeEmpty}
