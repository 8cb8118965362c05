package overlay

import (
	"encoding/json"
	"fmt"
	"slices"

	"terraform-provider-intersight/client"
)

// Overlays that span classes read documents, since no one typed model fits them all.

func text(value any) string {
	s, _ := value.(string)
	return s
}

func texts(value any) []string {
	members, _ := value.([]any)
	found := make([]string, len(members))
	for i, member := range members {
		found[i] = text(member)
	}
	return found
}

func object(value any) client.Document {
	doc, _ := value.(client.Document)
	return doc
}

// objects returns the members of a list, or the one object that the value is.
func objects(value any) []client.Document {
	if doc := object(value); doc != nil {
		return []client.Document{doc}
	}
	members, _ := value.([]any)
	docs := make([]client.Document, len(members))
	for i, member := range members {
		docs[i] = object(member)
	}
	return docs
}

// listOf returns the members as a JSON list, which is never null.
func listOf[T any](members ...T) []any {
	list := make([]any, len(members))
	for i, member := range members {
		list[i] = member
	}
	return list
}

func those[T any](members []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(members), func(member T) bool { return !keep(member) })
}

func moidOf(reference any) string { return text(object(reference)["Moid"]) }

func classOf(reference any) string { return text(object(reference)["ObjectType"]) }

// holds reports whether a reference, or a list of them, points to the Moid.
func holds(references any, moid string) bool {
	return slices.ContainsFunc(objects(references), func(reference client.Document) bool { return moidOf(reference) == moid })
}

func referenceTo(doc client.Document) client.Document {
	return client.Document{"ClassId": "mo.MoRef", "ObjectType": classOf(doc), "Moid": moidOf(doc)}
}

// typed marks the properties as an object of the class.
func typed(class string, properties client.Document) client.Document {
	properties["ClassId"], properties["ObjectType"] = class, class
	return properties
}

// take removes a property from a body and returns it.
func take(body client.Document, name string) any {
	value := body[name]
	delete(body, name)
	return value
}

func literal(value any) string {
	encoded, _ := json.Marshal(value) // decoded JSON always encodes
	return string(encoded)
}

func isEmpty(value any) bool { return value == nil || value == "" || literal(value) == "[]" }

func describe(doc client.Document) string {
	return fmt.Sprintf("%s %q (%s)", classOf(doc), text(doc["Name"]), moidOf(doc))
}
