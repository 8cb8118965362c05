package api

// A Property is one field of a class. Values are held as text: "true", "4", "Standalone".
type Property struct {
	// Type and the limits on a value describe the members, if this is an Array.
	Type  Type   `yaml:"type"`
	Class string `yaml:"class,omitempty"` // of an Object, or a Relationship's target
	Array bool   `yaml:"array,omitempty"`

	ReadOnly   bool `yaml:"readOnly,omitempty"`
	CreateOnly bool `yaml:"createOnly,omitempty"`
	WriteOnly  bool `yaml:"writeOnly,omitempty"`
	Deprecated bool `yaml:"deprecated,omitempty"`
	Hidden     bool `yaml:"hidden,omitempty"` // no Terraform attribute
	Secret     bool `yaml:"-"`                // set from secrets.yaml

	Default   *string  `yaml:"default,omitempty"`
	Minimum   string   `yaml:"minimum,omitempty"`
	Maximum   string   `yaml:"maximum,omitempty"`
	MinLength int      `yaml:"minLength,omitempty"`
	MaxLength int      `yaml:"maxLength,omitempty"`
	MinItems  int      `yaml:"minItems,omitempty"`
	MaxItems  int      `yaml:"maxItems,omitempty"`
	Pattern   string   `yaml:"pattern,omitempty"`
	Enum      []string `yaml:"enum,omitempty"`

	Prose string `yaml:"description,omitempty"`
}

// Type is the type of a property.
type Type string

// The types.
const (
	String       Type = "string"
	Boolean      Type = "boolean"
	Integer      Type = "integer"
	Number       Type = "number"
	Time         Type = "time"
	JSON         Type = "json"
	Object       Type = "object"
	Relationship Type = "relationship"
)

var types = []Type{String, Boolean, Integer, Number, Time, JSON, Object, Relationship}
