package engine

import (
	"context"
	"sync"
	"time"

	"terraform-provider-intersight/client"
)

const (
	// Listing starts at this read of a class.
	listAtRead = 2
	// firstPage is small, since it is fetched before the size of the class is known.
	firstPage = 50
	// A class is listed only if it has at most this many objects for each read so
	// far, so the cost follows what is managed and not the size of the account.
	objectsPerRead = 50
	// freshFor bounds how old an answer can be in a long refresh.
	freshFor = 2 * time.Minute
)

// readAhead answers a refresh's reads of one class from a few list requests.
// Terraform asks for ten objects at a time, which leaves nothing to batch.
type readAhead struct {
	mu      sync.Mutex
	writes  uint64
	since   time.Time
	reads   int
	count   int // of the whole class; 0 until the first page tells
	done    bool
	objects map[string]client.Document
}

// Refresh returns an object for a refresh, possibly from a list that was read
// since the last write. Callers share the document and must not change it.
func (s *Session) Refresh(ctx context.Context, class, moid string) (client.Document, error) {
	ahead := s.ahead.get(class, func() *readAhead { return &readAhead{} })
	if doc := ahead.find(ctx, s.Client, class, moid); doc != nil {
		return doc, nil
	}
	writes := s.Client.Writes()
	doc, err := s.Client.Get(ctx, class, moid)
	if err == nil {
		ahead.keep(writes, doc)
	}
	return doc, err
}

func (r *readAhead) find(ctx context.Context, c *client.Client, class, moid string) client.Document {
	r.mu.Lock()
	defer r.mu.Unlock()
	if writes := c.Writes(); r.objects == nil || writes != r.writes || time.Since(r.since) > freshFor {
		r.writes, r.since, r.objects = writes, time.Now(), map[string]client.Document{}
		r.reads, r.count, r.done = 0, 0, false
	}
	if doc := r.objects[moid]; doc != nil {
		return doc
	}
	r.reads++
	if r.done || r.reads < listAtRead || r.count > r.reads*objectsPerRead {
		return nil
	}
	// A list that fails costs nothing but itself: the objects are then asked for directly.
	var listed []client.Document
	if r.count == 0 {
		page, _ := c.Page(ctx, class, client.Query{Limit: firstPage}, 0)
		listed, r.count, r.done = page.Results, page.Count, page.Count <= len(page.Results)
	} else {
		listed, _ = c.List(ctx, class, client.Query{})
		r.done = true
	}
	if c.Writes() != r.writes {
		return nil
	}
	for _, doc := range listed {
		r.objects[text(doc["Moid"])] = doc
	}
	return r.objects[moid]
}

func (r *readAhead) keep(writes uint64, doc client.Document) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if writes == r.writes {
		r.objects[text(doc["Moid"])] = doc
	}
}
