package engine

import (
	"maps"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

// document shows values as the API would, for overlays and for comparing with JSON.
func (s *shape) document(values Values) client.Document {
	doc := client.Document{}
	maps.Copy(doc, parseObject(values[extras]))
	for _, f := range s.fields {
		if value := f.document(values[f.Attribute]); value != nil {
			doc[f.Name] = value
		}
	}
	return doc
}

func (f *field) document(value any) any {
	members, isList := value.([]any)
	if value == nil || isUnknown(value) {
		return nil
	} else if !isList {
		return f.wire(value)
	}
	docs := make([]any, len(members))
	for i, member := range members {
		if f.nests() {
			docs[i] = f.members().document(object(member))
		} else {
			docs[i] = f.document(member)
		}
	}
	if f.Is(tables.Array) {
		return docs
	} else if len(docs) == 0 {
		return nil
	}
	return docs[0]
}

// Writable returns a value that was read from the server, less the parts that
// it refuses to be sent.
func Writable(p *tables.Property, value any) any {
	if !nests(p) {
		return value
	}
	if members, ok := value.([]any); ok {
		writable := make([]any, len(members))
		for i, member := range members {
			writable[i] = Writable(p, member)
		}
		return writable
	}
	doc := object(value)
	if doc == nil {
		return value
	}
	class := memberClass(p)
	if subtype := tables.Find(text(doc["ObjectType"])); subtype != nil && p.Kind == tables.Object {
		class = subtype
	}
	writable := client.Document{}
	for name, member := range doc {
		if inner := class.Property(name); inner == nil {
			writable[name] = member
		} else if !inner.Is(tables.ReadOnly | tables.Hidden) {
			writable[name] = Writable(inner, member)
		}
	}
	return writable
}

// Emptied returns what a write sends to clear the property.
func Emptied(p *tables.Property) any {
	f := field{Property: p}
	return f.document(f.zero())
}
