// Package client is a Go client for the Cisco Intersight API.
//
// The models and operations are generated from the API description. [Client]
// adds authentication, retries, paging and logging. It exchanges plain JSON
// documents, which tell absent from null and keep unknown properties; [Decode]
// turns one into a typed model.
package client

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"
)

const jsonType = "application/json"

// Client talks to one Intersight. It is safe for concurrent use.
type Client struct {
	endpoint    string
	credentials credentials
	wire        *wire
	writes      atomic.Uint64
}

// New checks the configuration and returns a client. It sends nothing.
func New(config Config) (*Client, error) {
	endpoint, err := parseEndpoint(config.Endpoint)
	if err != nil {
		return nil, fmt.Errorf("endpoint: %w", err)
	}
	wire, err := newWire(config)
	if err != nil {
		return nil, err
	}
	credentials, err := newCredentials(config, endpoint, wire)
	if err != nil {
		return nil, err
	}
	return &Client{endpoint: endpoint, credentials: credentials, wire: wire}, nil
}

// Get reads an object, with the targets of the relationships in expand in
// place of their references.
func (c *Client) Get(ctx context.Context, class, moid string, expand ...string) (Document, error) {
	if err := checkMoid(moid); err != nil {
		return nil, err
	}
	params := &GetObjectParams{Expand: optional(strings.Join(expand, ","))}
	return c.do(class, repeatable, func(api *Operations, namespace, collection string) (*http.Response, error) {
		return api.GetObject(ctx, namespace, collection, moid, params)
	})
}

// Create makes an object. A request that may have taken effect is not sent
// again; the error is then [ErrOutcomeUnknown].
func (c *Client) Create(ctx context.Context, class string, body Document) (Document, error) {
	content, err := encode(body)
	if err != nil {
		return nil, err
	}
	return c.write(class, atMostOnce, func(api *Operations, namespace, collection string) (*http.Response, error) {
		return api.CreateObjectWithBody(ctx, namespace, collection, jsonType, content)
	})
}

// Update sets the properties in body and leaves the others alone.
func (c *Client) Update(ctx context.Context, class, moid string, body Document) (Document, error) {
	return c.patch(ctx, class, moid, body, repeatable)
}

// Command is an update that starts something, such as a deployment. Like
// [Client.Create], it never takes effect twice.
func (c *Client) Command(ctx context.Context, class, moid string, body Document) (Document, error) {
	return c.patch(ctx, class, moid, body, atMostOnce)
}

// Delete removes an object. The error satisfies [IsNotFound] if the object was
// gone already, which an attempt whose answer was lost can also bring about.
func (c *Client) Delete(ctx context.Context, class, moid string) error {
	if err := checkMoid(moid); err != nil {
		return err
	}
	_, err := c.write(class, repeatable, func(api *Operations, namespace, collection string) (*http.Response, error) {
		return api.DeleteObject(ctx, namespace, collection, moid)
	})
	return err
}

// Now is the time on the server's clock, reckoned from its last answer and
// never ahead of it. Before any answer it is the local time.
func (c *Client) Now() time.Time {
	return c.wire.clock.now()
}

// Writes grows when a write starts and again when it ends, so a cache can tell
// whether what it read may be stale.
func (c *Client) Writes() uint64 {
	return c.writes.Load()
}

// An operation invokes one of the generated operations on a collection.
type operation func(api *Operations, namespace, collection string) (*http.Response, error)

func (c *Client) patch(ctx context.Context, class, moid string, body Document, delivery delivery) (Document, error) {
	if err := checkMoid(moid); err != nil {
		return nil, err
	}
	content, err := encode(body)
	if err != nil {
		return nil, err
	}
	return c.write(class, delivery, func(api *Operations, namespace, collection string) (*http.Response, error) {
		return api.UpdateObjectWithBody(ctx, namespace, collection, moid, jsonType, content)
	})
}

func (c *Client) write(class string, delivery delivery, op operation) (Document, error) {
	c.writes.Add(1)
	defer c.writes.Add(1)
	return c.do(class, delivery, op)
}

func (c *Client) do(class string, delivery delivery, op operation) (Document, error) {
	path, ok := Collection(class)
	if !ok {
		return nil, fmt.Errorf("the API has no collection of %q objects", class)
	}
	namespace, collection, _ := strings.Cut(path, "/")
	call := &call{client: c, delivery: delivery}
	response, err := op(&Operations{Server: c.endpoint + "/", Client: call}, namespace, collection)
	if err != nil {
		return nil, err
	}
	return call.answer, response.Body.Close()
}

// checkMoid refuses what escaping cannot keep as text: proxies decode a path
// and then resolve its empty and dot segments, which would name another object.
func checkMoid(moid string) error {
	segments := strings.Split(moid, "/")
	if strings.Trim(moid, "/") == "" || slices.Contains(segments, ".") || slices.Contains(segments, "..") {
		return fmt.Errorf("%q is not a Moid", moid)
	}
	return nil
}

// optional leaves a query parameter out when it is zero.
func optional[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
