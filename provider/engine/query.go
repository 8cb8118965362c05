package engine

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/validation"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

const (
	results      = "results"
	odataFilter  = "odata_filter"
	odataOrderBy = "odata_order_by"
	maxResults   = "max_results"
	allowEmpty   = "allow_empty"
)

var queryOptions = map[string]*schema.Schema{
	odataFilter:  {Type: schema.TypeString, Optional: true},
	odataOrderBy: {Type: schema.TypeString, Optional: true},
	maxResults:   {Type: schema.TypeInt, Optional: true, ValidateFunc: validation.IntAtLeast(1)},
	allowEmpty:   {Type: schema.TypeBool, Optional: true},
}

func (e *Engine) sdkDataSource(class *tables.Class) *schema.Resource {
	return &schema.Resource{
		SchemaFunc: sync.OnceValue(func() map[string]*schema.Schema { return e.dataSourceSchema(class) }),
		ReadWithoutTimeout: func(ctx context.Context, d *schema.ResourceData, _ any) diag.Diagnostics {
			c := CallFrom(ctx)
			c.Class = class
			return c.report("reading", c.query(ctx, e.shapeOf(class), d))
		},
	}
}

func (e *Engine) dataSourceSchema(class *tables.Class) map[string]*schema.Schema {
	result := e.block(class)
	attributes := maps.Clone(result.Schema)
	maps.Copy(attributes, queryOptions)
	attributes[results] = &schema.Schema{Type: schema.TypeList, Computed: true, Elem: result, Sensitive: e.returnsSecrets(class)}
	return attributes
}

// Most of the 100,000 arguments are one of these, so they are shared.
var (
	plainAttributes = map[schema.ValueType]*schema.Schema{
		schema.TypeString: {Type: schema.TypeString, Optional: true},
		schema.TypeBool:   {Type: schema.TypeBool, Optional: true},
		schema.TypeInt:    {Type: schema.TypeInt, Optional: true},
		schema.TypeFloat:  {Type: schema.TypeFloat, Optional: true},
	}
	extrasArgument = &schema.Schema{Type: schema.TypeString, Optional: true, ValidateFunc: validateExtras}
)

// block returns a class's properties as arguments to filter by.
func (e *Engine) block(class *tables.Class) *schema.Resource {
	return e.filterBlock.get(class, func() *schema.Resource {
		properties := class.Properties()
		attributes := make(map[string]*schema.Schema, len(properties)+1)
		attributes[extras] = extrasArgument
		for _, p := range properties {
			if !p.Is(tables.Hidden) {
				attributes[p.Attribute] = e.argument(p)
			}
		}
		return &schema.Resource{Schema: attributes}
	})
}

func (e *Engine) argument(p *tables.Property) *schema.Schema {
	kind := valueTypes[p.Kind]
	switch {
	case nests(p) && p.Is(tables.Array):
		return &schema.Schema{Type: schema.TypeList, Optional: true, Elem: e.block(memberClass(p))}
	case nests(p):
		return &schema.Schema{Type: schema.TypeList, Optional: true, Elem: e.block(memberClass(p)), MaxItems: 1}
	case p.Is(tables.Array):
		return &schema.Schema{Type: schema.TypeList, Optional: true, Elem: &schema.Schema{Type: kind}}
	case p.Kind == tables.JSON || p.Kind == tables.Time:
		return &schema.Schema{Type: kind, Optional: true, ValidateFunc: (&field{Property: &tables.Property{Kind: p.Kind}}).validate}
	case p.Is(tables.Secret):
		return &schema.Schema{Type: kind, Optional: true, Sensitive: true}
	}
	return plainAttributes[kind]
}

func (c *Call) query(ctx context.Context, s *shape, d *schema.ResourceData) error {
	config := c.Config
	filter := filterBuilder{ctx: ctx, session: c.session}
	if err := filter.arguments(s, config); err != nil {
		return err
	}
	limit := d.Get(maxResults).(int)
	q := client.Query{Filter: client.And(append(filter.terms, text(config[odataFilter]))...), OrderBy: text(config[odataOrderBy])}
	if len(filter.emptyLists) == 0 {
		q.Limit = limit
	}
	shown := "no $filter"
	if q.Filter != "" {
		shown = "$filter=" + client.MaskFilter(q.Filter)
	}
	docs, err := c.Client().List(ctx, s.Name, q)
	if err != nil {
		return fmt.Errorf("querying with %s: %w", shown, err)
	}
	docs = slices.DeleteFunc(docs, func(doc client.Document) bool {
		return slices.ContainsFunc(filter.emptyLists, func(path string) bool { return !empty(reach(doc, path)) })
	})
	if limit > 0 {
		docs = docs[:min(limit, len(docs))]
	}
	if len(docs) == 0 && config[allowEmpty] != true {
		return fmt.Errorf("the query did not return any results: %s\n\nSet allow_empty = true to accept that", shown)
	}
	c.results = make([]any, len(docs))
	isMarked := s.engine.returnsSecrets(s.Class)
	for i, doc := range docs {
		c.session.saw(doc)
		if !isMarked {
			dropSecrets(s.Class, doc)
		}
		c.results[i], docs[i] = flattener{}.object(s, doc, nil, ""), nil // so that a large answer is not held twice
	}
	c.Moid = moidOf(at(c.results, 0))
	d.SetId(c.Moid)
	return nil
}
