package engine

import (
	"context"
	"fmt"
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
	attributes := e.filterAttributes(class)
	returnsSecret := false
	for _, p := range class.Properties() {
		if attribute := attributes[p.Attribute]; attribute != nil && !p.Is(tables.Hidden) {
			attribute.Sensitive = p.Is(tables.Secret)
			returnsSecret = returnsSecret || e.isSensitive(p, true)
		}
	}
	attributes[results] = &schema.Schema{Type: schema.TypeList, Computed: true, Elem: e.block(class), Sensitive: returnsSecret}
	for name, option := range queryOptions {
		attributes[name] = option
	}
	return attributes
}

func (e *Engine) block(class *tables.Class) *schema.Resource {
	return e.filterBlock.get(class, func() *schema.Resource { return &schema.Resource{Schema: e.filterAttributes(class)} })
}

func (e *Engine) filterAttributes(class *tables.Class) map[string]*schema.Schema {
	properties := class.Properties()
	attributes := make(map[string]*schema.Schema, len(properties)+len(queryOptions)+2)
	attributes[extras] = &schema.Schema{Type: schema.TypeString, Optional: true, ValidateFunc: validateExtras}
	for _, p := range properties {
		attribute := &schema.Schema{Type: valueTypes[p.Kind], Optional: true}
		switch {
		case p.Is(tables.Hidden):
			continue
		case nests(p):
			attribute.Type, attribute.Elem = schema.TypeList, e.block(memberClass(p))
			if !p.Is(tables.Array) {
				attribute.MaxItems = 1
			}
		case p.Is(tables.Array):
			attribute.Type, attribute.Elem = schema.TypeList, &schema.Schema{Type: attribute.Type}
		case p.Kind == tables.JSON || p.Kind == tables.Time:
			attribute.ValidateFunc = (&field{Property: &tables.Property{Kind: p.Kind}}).validate
		}
		attributes[p.Attribute] = attribute
	}
	return attributes
}

func (c *Call) query(ctx context.Context, s *shape, d *schema.ResourceData) error {
	config := valuesOf(d.GetRawConfig())
	filter := filterBuilder{ctx: ctx, session: c.session}
	if err := filter.arguments(s, config); err != nil {
		return err
	}
	limit := d.Get(maxResults).(int)
	q := client.Query{Filter: client.And(append(filter.terms, text(config[odataFilter]))...), OrderBy: text(config[odataOrderBy])}
	if len(filter.emptyLists) == 0 {
		q.Limit = limit
	}
	docs, err := c.Client().List(ctx, s.Name, q)
	if err != nil {
		return fmt.Errorf("querying with $filter=%s: %w", client.MaskFilter(q.Filter), err)
	}
	docs = slices.DeleteFunc(docs, func(doc client.Document) bool {
		return slices.ContainsFunc(filter.emptyLists, func(name string) bool { return len(list(doc[name])) > 0 })
	})
	if limit > 0 {
		docs = docs[:min(limit, len(docs))]
	}
	if len(docs) == 0 && config[allowEmpty] != true {
		return fmt.Errorf("the query did not return any results: $filter=%s\n\nSet allow_empty = true to accept that", client.MaskFilter(q.Filter))
	}
	c.results = make([]any, len(docs))
	for i, doc := range docs {
		c.session.saw(doc)
		c.results[i] = flattener{}.object(s, doc, nil, "")
	}
	c.Config = config
	if len(docs) > 0 {
		c.Moid = text(docs[0]["Moid"])
	}
	d.SetId(c.Moid)
	return nil
}
