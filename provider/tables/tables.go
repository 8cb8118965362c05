// Package tables describes every Intersight class to the provider. The data is
// generated from the client's types; this file gives it a shape.
package tables

// A Class is a managed object class or a complex type, such as "ntp.Policy".
type Class struct {
	Name   string
	Parent string
	// TypeName is the Terraform name, for classes that have operations.
	TypeName   string
	Operations Operations
	Abstract   bool
	// Declared holds the properties that the class adds or overrides.
	Declared []Property
}

// Operations is the set of requests that the API offers for a class.
type Operations uint8

// The operations. A class is a resource if it has Create, and a data source if it has List.
const (
	List Operations = 1 << iota
	Get
	Create
	Update
	Delete
)

// A Property is one field of a class.
type Property struct {
	Name      string // in the API: "NtpServers"
	Attribute string // in Terraform: "ntp_servers"
	Kind      Kind
	Flags     Flags
	// Class is the type of an Object, or what a Reference points to.
	Class string
	// Default is the value as text ("true", "4", "Standalone"), if Flags has HasDefault or ServerDefault.
	Default string
	// Limits is nil when any value will do, and on ReadOnly properties.
	Limits *Limits
}

// Kind is the type of a property, or of its members if it is an Array.
type Kind uint8

// The kinds.
const (
	String Kind = iota
	Bool
	Int
	Float
	Time
	JSON      // free-form
	Object    // a complex type, or an embedded managed object
	Reference // a relationship, or a plain mo.MoRef, whose Class is then mo.BaseMo
)

// Flags are the yes-or-no facts about a property.
type Flags uint16

// The flags.
const (
	Array Flags = 1 << iota
	ReadOnly
	CreateOnly
	WriteOnly // never returned
	Secret    // never shown, whether or not the server returns it
	HasDefault
	Deprecated
	Relationship // a Reference that the server maintains as a link
	// Hidden properties are known to the API but are no Terraform attribute.
	Hidden
	// ServerDefault stands in for HasDefault on a ReadOnly property: the server
	// starts it at Default, but Terraform never assumes that.
	ServerDefault
)

// Limits are the values that a property accepts. Zero values set no limit.
type Limits struct {
	Enum                 []string // integers in decimal
	Pattern              string
	Min, Max             string // decimal
	MinLength, MaxLength int
	MinItems, MaxItems   int
}

// Is reports whether the property has any of the flags.
func (p *Property) Is(flags Flags) bool { return p.Flags&flags != 0 }

// Can reports whether the API offers the operation for the class.
func (c *Class) Can(op Operations) bool { return c.Operations&op != 0 }
