package engine

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

// findLost looks for the object of a create whose answer was lost. It returns
// nothing if the create may be sent again.
func (c *Call) findLost(ctx context.Context, existing string, since time.Time) (client.Document, error) {
	r := c.resource
	if !r.Can(tables.List) || r.is(Unstored) {
		return nil, fmt.Errorf("whether it ran cannot be known, since Intersight keeps no record of a %s: check its effects there before you apply again", r.Name)
	}
	if existing != "" {
		return nil, Pause(ctx, 200*time.Millisecond) // it is an update, which can be repeated
	}
	// Lists lag behind writes, and a job that runs twice costs more than a wait.
	patience := time.Second
	check := fmt.Sprintf("Check in Intersight whether a %s matches %q; the next apply takes over one that has the configured values", r.Name, c.lookalikeFilter())
	if r.is(Job) {
		patience = 4 * time.Second
		check = fmt.Sprintf("Check in Intersight whether a %s that matches %q has run. The next apply runs it, unless you import it", r.Name, c.lookalikeFilter())
	}
	for pause := 200 * time.Millisecond; pause <= patience; pause *= 2 {
		err := Pause(ctx, pause)
		var found []client.Document
		if err == nil {
			found, err = c.lookalikes(ctx)
		}
		found = slices.DeleteFunc(found, func(doc client.Document) bool {
			created, _ := parseTime(text(doc["CreateTime"]))
			return created.Before(since) && !created.IsZero()
		})
		switch {
		case err != nil:
			return nil, fmt.Errorf("looking for the object failed too: %w. %s", err, check)
		case len(found) == 1:
			if _, taken := c.session.claimed.LoadOrStore(text(found[0]["Moid"]), false); !taken {
				return found[0], nil
			}
		case len(found) > 1:
			return nil, fmt.Errorf("several new objects match %q, among them %s and %s: import the right one", c.lookalikeFilter(), found[0]["Moid"], found[1]["Moid"])
		}
	}
	if r.is(Job) {
		return nil, fmt.Errorf("whether it ran cannot be known: Intersight lists no such job, but it forgets finished ones. %s", check)
	}
	return nil, nil
}

// findTwin returns the object that made the server refuse a create as a
// duplicate, if it is just what the create asks for: an earlier apply made it
// and never heard.
func (c *Call) findTwin(ctx context.Context) client.Document {
	if c.resource.is(Job) || !c.resource.Can(tables.List) {
		return nil
	}
	found, _ := c.lookalikes(ctx) // on failure, the refusal stands
	if len(found) != 1 {
		return nil
	}
	place := jsonPlace{shape: c.resource.shape}
	if !place.covers(c.Body, place.project(c.Body, found[0])) {
		return nil
	}
	return found[0]
}

// isDuplicate reports whether a refusal says that the object exists.
func isDuplicate(err error) bool {
	var answer *client.Error
	if !refused(err) || !errors.As(err, &answer) {
		return false
	}
	said := strings.ToLower(answer.MessageID + " " + answer.Message)
	return answer.Status == http.StatusConflict || slices.ContainsFunc([]string{"unique", "duplicate", "already", "exists"}, func(word string) bool {
		return strings.Contains(said, word)
	})
}

// lookalikes returns the objects that have the name, the references and the
// scalars of the body, and that no other resource of this apply has claimed.
func (c *Call) lookalikes(ctx context.Context) ([]client.Document, error) {
	found, err := c.Client().List(ctx, c.Class.Name, client.Query{Filter: c.lookalikeFilter()})
	_, named := c.Body["Name"]
	return slices.DeleteFunc(found, func(doc client.Document) bool {
		_, claimed := c.session.claimed.Load(text(doc["Moid"]))
		return claimed || slices.ContainsFunc(c.resource.fields, func(f *field) bool {
			sent, ok := c.Body[f.Name]
			return ok && c.tellsApart(f, named) && !(jsonPlace{field: f}).covers(sent, f.document(f.flatten(doc)))
		})
	}), err
}

// tellsApart reports whether an object with another value of the field is another object.
func (c *Call) tellsApart(f *field, named bool) bool {
	if f.Is(tables.Array|tables.WriteOnly|tables.Secret) || f.has(Command|Derived) {
		return false
	}
	// The server rewrites some text, and moves a job from one status to the next.
	isStatus := c.resource.is(Job) && f.Limits != nil && len(f.Limits.Enum) > 0
	return f.Kind == tables.Int || f.Kind == tables.String && !named && !isStatus || f.Kind == tables.JSON && c.resource.is(Job)
}

func (c *Call) lookalikeFilter() string {
	var terms []string
	if name := text(c.Body["Name"]); name != "" {
		terms = append(terms, client.Eq("Name", name))
	}
	for _, f := range c.resource.fields {
		// Some jobs read back without the organization that they were given.
		if id := text(object(c.Body[f.Name])["Moid"]); id != "" && f.Is(tables.Relationship) && (!f.has(Home) || !c.resource.is(Job)) {
			terms = append(terms, client.Eq(f.Name+".Moid", id))
		}
	}
	return client.And(terms...)
}
