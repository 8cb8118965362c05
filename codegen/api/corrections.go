package api

import (
	"errors"
	"fmt"
	"path/filepath"

	"go.yaml.in/yaml/v3"
)

// A correction overrides facts of the classes or properties that it names.
type correction struct {
	Reason     string    `yaml:"reason"`
	Classes    []string  `yaml:"classes"`
	Properties []string  `yaml:"properties"`
	Set        yaml.Node `yaml:"set"`
}

// correct applies corrections.yaml in dir. It returns the names in that file
// which the description does not have.
func (d Description) correct(dir string) (gone []string, err error) {
	path := filepath.Join(dir, "corrections.yaml")
	var corrections []correction
	if err := readYAML(path, &corrections); err != nil {
		return nil, err
	}
	for i, c := range corrections {
		missing, err := c.apply(d)
		if err != nil {
			return nil, fmt.Errorf("%s: correction %d: %w", path, i+1, err)
		}
		gone = append(gone, missing...)
	}
	return gone, nil
}

func (c *correction) apply(d Description) (gone []string, err error) {
	if c.Reason == "" || c.Set.IsZero() {
		return nil, errors.New("needs both reason and set")
	}
	facts, err := yaml.Marshal(&c.Set)
	if err != nil {
		return nil, err
	}
	for _, name := range c.Classes {
		if class := d[name]; class == nil {
			gone = append(gone, name)
		} else if err := decodeYAML(facts, class); err != nil {
			return nil, err
		}
	}
	for _, name := range c.Properties {
		if p := d.declared(name); p == nil {
			gone = append(gone, name)
		} else if err := decodeYAML(facts, p); err != nil {
			return nil, err
		}
	}
	return gone, nil
}
