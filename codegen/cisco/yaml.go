package cisco

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"go.yaml.in/yaml/v3"
)

// yamlToJSON converts by YAML 1.2's rules. The usual converters follow 1.1,
// which turns enum members such as on, off and no into booleans.
func yamlToJSON(text []byte) ([]byte, error) {
	var root yaml.Node
	if err := yaml.Unmarshal(text, &root); err != nil {
		return nil, err
	}
	if len(root.Content) == 0 || root.Content[0].Kind != yaml.MappingNode {
		return nil, errors.New("the document is neither a JSON object nor a YAML mapping")
	}
	c := converter{anchors: map[*yaml.Node][]byte{}}
	err := c.convert(root.Content[0], 0)
	return c.out.Bytes(), err
}

type converter struct {
	out     bytes.Buffer
	anchors map[*yaml.Node][]byte // as JSON, once complete
}

func (c *converter) convert(node *yaml.Node, depth int) error {
	if depth > maxDepth {
		return fmt.Errorf("line %d: nested more than %d deep", node.Line, maxDepth)
	}
	start := c.out.Len()
	var err error
	switch node.Kind {
	case yaml.AliasNode:
		text, complete := c.anchors[node.Alias]
		if !complete {
			return fmt.Errorf("line %d: alias *%s contains itself", node.Line, node.Value)
		}
		c.out.Write(text)
	case yaml.MappingNode:
		err = c.collection(node, depth, "{}")
	case yaml.SequenceNode:
		err = c.collection(node, depth, "[]")
	default:
		err = c.scalar(node)
	}
	if node.Anchor != "" {
		c.anchors[node] = c.out.Bytes()[start:]
	}
	if err == nil && c.out.Len() > maxSize {
		return fmt.Errorf("line %d: %w", node.Line, errTooLarge)
	}
	return err
}

func (c *converter) collection(node *yaml.Node, depth int, brackets string) error {
	c.out.WriteByte(brackets[0])
	for i, child := range node.Content {
		isMapping := node.Kind == yaml.MappingNode
		switch {
		case isMapping && i%2 == 1:
			c.out.WriteByte(':')
		case i > 0:
			c.out.WriteByte(',')
		}
		if isMapping && i%2 == 0 {
			if child.Kind != yaml.ScalarNode || child.Tag == "!!merge" {
				return fmt.Errorf("line %d: a key must be plain text", child.Line)
			}
			child.Tag = "!!str" // status codes
		}
		if err := c.convert(child, depth+1); err != nil {
			return err
		}
	}
	c.out.WriteByte(brackets[1])
	return nil
}

func (c *converter) scalar(node *yaml.Node) error {
	var value any = node.Value
	switch node.Tag {
	case "!!int", "!!float", "!!bool", "!!null":
		if json.Valid([]byte(node.Value)) {
			value = json.RawMessage(node.Value) // keeps 3.0 and large integers as written
		} else if err := node.Decode(&value); err != nil {
			return fmt.Errorf("line %d: %w", node.Line, err)
		}
	}
	text, err := json.Marshal(value)
	if err != nil {
		return fmt.Errorf("line %d: %w", node.Line, err)
	}
	c.out.Write(text)
	return nil
}
