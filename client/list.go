package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
)

const maxPageSize = 1000

// Query selects objects of a class. The strings are in the API's OData syntax.
type Query struct {
	Filter, OrderBy, Select, Expand string
	Limit                           int // the most results wanted; zero means all
}

// Page is the answer to one request for a list.
type Page struct {
	Results []Document
	// Count is the number of results on all pages. If the server does not say,
	// it is the number up to the end of this one.
	Count int
}

// Page makes one request, for at most q.Limit results and never over 1000.
func (c *Client) Page(ctx context.Context, class string, q Query, skip int) (Page, error) {
	page, _, err := c.page(ctx, class, q, skip)
	return page, err
}

// List returns the objects that match. Results that fit one page come in the
// server's order. More are ordered by q.OrderBy and then Moid, and hold each
// object that existed throughout once, whatever is created or deleted meanwhile.
func (c *Client) List(ctx context.Context, class string, q Query) ([]Document, error) {
	first, counted, err := c.page(ctx, class, q, 0)
	if err != nil {
		return nil, err
	}
	size := len(first.Results)
	if size == 0 || size == q.Limit || counted && first.Count <= size {
		return first.Results, nil
	}
	if !counted {
		// The server may have cut the page short, so see whether its last result is the last of all.
		tail, err := c.Page(ctx, class, q, size-1)
		if err != nil {
			return nil, err
		}
		if size > 1 && len(tail.Results) == 1 && moidOf(tail.Results[0]) == moidOf(first.Results[size-1]) {
			return first.Results, nil
		}
	}
	return c.scan(ctx, class, q, size, first.Count)
}

// page also reports whether the server gave the count.
func (c *Client) page(ctx context.Context, class string, q Query, skip int) (page Page, counted bool, err error) {
	top := maxPageSize
	if q.Limit > 0 {
		top = min(top, q.Limit)
	}
	params := &ListObjectsParams{
		Filter:      optional(q.Filter),
		Orderby:     optional(q.OrderBy),
		Select:      optional(q.Select),
		Expand:      optional(q.Expand),
		Top:         &top,
		Skip:        optional(skip),
		Inlinecount: new("allpages"),
	}
	answer, err := c.do(class, repeatable, func(api *Operations, namespace, collection string) (*http.Response, error) {
		return api.ListObjects(ctx, namespace, collection, params)
	})
	if err != nil {
		return Page{}, false, err
	}
	results, err := resultsOf(answer)
	if err != nil {
		return Page{}, false, fmt.Errorf("unexpected answer to a query: %w", err)
	}
	page.Results = results[:min(top, len(results))]
	number, _ := answer["Count"].(json.Number)
	count, err := number.Int64()
	if counted = err == nil; !counted {
		count = int64(skip + len(page.Results))
	}
	page.Count = int(count)
	return page, counted, nil
}

func resultsOf(answer Document) ([]Document, error) {
	list, ok := answer["Results"].([]any)
	if !ok && answer["Results"] != nil {
		return nil, errors.New("its Results are not a list")
	}
	results := make([]Document, len(list))
	for i, result := range list {
		if results[i], ok = result.(Document); !ok {
			return nil, errors.New("one of its Results is not an object")
		}
	}
	return results, nil
}

func moidOf(object Document) string {
	moid, _ := object["Moid"].(string)
	return moid
}
