package api

import (
	"fmt"
	"strings"
)

// Findings are where the handwritten files no longer fit the imported description.
type Findings struct {
	Gone         []string // named in corrections.yaml, and not in the API
	Unclassified []string // treated as secrets, and not in secrets.yaml
}

// String returns a line for each finding.
func (f Findings) String() string {
	var lines strings.Builder
	for _, name := range f.Gone {
		fmt.Fprintf(&lines, "corrections.yaml names %s, which the API does not have\n", name)
	}
	for _, name := range f.Unclassified {
		fmt.Fprintf(&lines, "%s is treated as a secret until secrets.yaml classifies it\n", name)
	}
	return lines.String()
}

// Refine returns the description that the provider is made from: a valid copy
// of the imported one, with the corrections and secrets in dir applied.
func (d Description) Refine(dir string) (refined Description, found Findings, err error) {
	refined = d.clone()
	if found.Gone, err = refined.correct(dir); err != nil {
		return nil, found, err
	}
	if err := refined.validate(); err != nil {
		return nil, found, err
	}
	found.Unclassified, err = refined.markSecrets(dir)
	return refined, found, err
}

func (d Description) clone() Description {
	clone := make(Description, len(d))
	for name, c := range d {
		class := *c
		class.Properties = make(map[string]*Property, len(c.Properties))
		for name, p := range c.Properties {
			property := *p
			if p.Default != nil {
				property.Default = new(*p.Default)
			}
			class.Properties[name] = &property
		}
		clone[name] = &class
	}
	return clone
}
