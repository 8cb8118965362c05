package client

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
)

const (
	parallelPages = 4
	// maxFruitlessPages in a row end a scan of a server that ignores $skip or $orderby.
	maxFruitlessPages = 50
)

// scan lists about count objects in pages of size.
//
// The API pages by offset, so a deletion slides objects from a page not yet
// read to one that has been. Pages therefore overlap. One that shares an object
// with those before it leaves no gap; at one that does not, the scan steps back.
func (c *Client) scan(ctx context.Context, class string, q Query, size, count int) ([]Document, error) {
	limit := math.MaxInt
	if q.Limit > 0 {
		limit = q.Limit
	}
	q.OrderBy, q.Limit = totalOrder(q.OrderBy), size
	overlap := min(size-1, 1+size/100)
	stride := size - overlap

	var (
		results []Document
		ahead   []Page // fetched already, the first of them at skip
		seen    = map[string]bool{}
	)
	isSeen := func(object Document) bool { return seen[moidOf(object)] }
	for skip, fruitless := 0, 0; fruitless < maxFruitlessPages; fruitless++ {
		if len(ahead) == 0 {
			var err error
			remaining := max(0, min(count, limit)-skip-overlap)
			if ahead, err = c.pages(ctx, class, q, skip, stride, min(parallelPages, 1+remaining/stride)); err != nil {
				return nil, err
			}
		}
		page := ahead[0]
		if skip > 0 && overlap > 0 && !slices.ContainsFunc(page.Results, isSeen) {
			skip, ahead = max(0, skip-max(1, stride/2)), nil
			continue
		}
		for _, object := range page.Results {
			if moidOf(object) == "" {
				return nil, fmt.Errorf("cannot page through %s objects that have no Moid; narrow the query to %d results", class, size)
			}
			if !isSeen(object) {
				seen[moidOf(object)] = true
				results, fruitless = append(results, object), 0
			}
		}
		if len(page.Results) < size || len(results) >= limit {
			return results[:min(limit, len(results))], nil
		}
		skip, ahead, count = skip+stride, ahead[1:], page.Count
	}
	return nil, fmt.Errorf("cannot page through %s objects: the server's pages do not follow on from one another", class)
}

// pages fetches n pages at once, stride apart.
func (c *Client) pages(ctx context.Context, class string, q Query, skip, stride, n int) ([]Page, error) {
	pages := make([]Page, n)
	group, ctx := errgroup.WithContext(ctx)
	for i := range pages {
		group.Go(func() (err error) {
			pages[i], err = c.Page(ctx, class, q, skip+i*stride)
			return err
		})
	}
	return pages, group.Wait()
}

// totalOrder breaks ties by Moid, so that every request sees the same sequence.
func totalOrder(orderBy string) string {
	keys := strings.FieldsFunc(orderBy, func(r rune) bool { return strings.ContainsRune(", -+", r) })
	switch {
	case len(keys) == 0:
		return "Moid"
	case slices.Contains(keys, "Moid"):
		return orderBy
	}
	return orderBy + ",Moid"
}
