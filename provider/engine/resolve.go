package engine

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

// errUnresolved marks a reference that denotes no object, or several.
var errUnresolved = errors.New("it must denote exactly one object")

const (
	// fewClasses are asked one by one without trying the search index first.
	fewClasses = 8
	// manyClasses are too many to ask.
	manyClasses = 200
	// searchIndex lists objects of every class.
	searchIndex = "search.SearchItem"
)

// resolve returns the reference that a spelling stands for. A Moid of known
// class is taken on trust, and costs no request.
func (s *Session) resolve(ctx context.Context, target spelling) (client.Document, error) {
	if target.moid != "" && target.class == "" {
		if class, ok := s.classes.Load(target.moid); ok {
			target.class = class.(string)
		}
	}
	if target.moid != "" && target.class != "" {
		return reference(target.class, target.moid), nil
	}
	lookup := s.lookups.share(target.scope(), target.query(), func() (client.Document, error) { return s.lookUp(ctx, target) })
	return lookup()
}

// fetch returns the object that a spelling stands for.
func (s *Session) fetch(ctx context.Context, target spelling) (client.Document, error) {
	found, err := s.resolve(ctx, target)
	if class := tables.Find(text(found["ObjectType"])); err != nil || class == nil || !class.Can(tables.Get) {
		return found, err
	}
	return s.Client.Get(ctx, text(found["ObjectType"]), text(found["Moid"]))
}

func reference(class, moid string) client.Document {
	return client.Document{"ClassId": moRef, "ObjectType": class, "Moid": moid}
}

func (s *Session) lookUp(ctx context.Context, target spelling) (client.Document, error) {
	var classes []string
	if scope := tables.Find(target.scope()); scope != nil {
		for _, class := range scope.Concrete() {
			if class.Can(tables.List) && (target.name == "" || class.Property("Name") != nil) {
				classes = append(classes, class.Name)
			}
		}
	}
	if target.filter != "" && len(classes) == 0 {
		return client.Document{"ClassId": moRef, "ObjectType": target.class, "Selector": target.filter}, nil
	}
	var found []client.Document
	var err error
	if len(classes) > fewClasses && target.moid != "" {
		// The index lags behind writes and not every role may read it, so only a hit counts.
		found, _ = s.Client.List(ctx, searchIndex, client.Query{Filter: target.query(), Limit: 1})
	}
	if len(found) == 0 && len(classes) > manyClasses {
		if target.moid != "" {
			return client.Document{"ClassId": moRef, "Moid": target.moid}, nil
		}
		return nil, fmt.Errorf("%s needs an object_type: %w", target, errUnresolved)
	}
	if len(found) == 0 {
		if found, err = s.matching(ctx, classes, target.query()); err != nil {
			return nil, fmt.Errorf("looking up %s: %w", target, err)
		}
	}
	switch len(found) {
	case 0:
		return nil, fmt.Errorf("%s matches no %s: %w", target, target.scope(), errUnresolved)
	case 1:
		return reference(text(found[0]["ObjectType"]), text(found[0]["Moid"])), nil
	}
	return nil, fmt.Errorf("%s matches several objects of %s, among them %s and %s: %w",
		target, target.scope(), found[0]["Moid"], found[1]["Moid"], errUnresolved)
}

// matching returns up to two matches from each class.
func (s *Session) matching(ctx context.Context, classes []string, filter string) ([]client.Document, error) {
	matches := make([][]client.Document, len(classes))
	var group errgroup.Group
	group.SetLimit(fewClasses)
	for i, class := range classes {
		group.Go(func() (err error) {
			matches[i], err = s.Client.List(ctx, class, client.Query{Filter: filter, Limit: 2})
			// Among many classes, some lack the property or are not offered here.
			if len(classes) > 1 && refused(err) {
				return nil
			}
			return err
		})
	}
	err := group.Wait()
	return slices.Concat(matches...), err
}

// refused reports whether the server understood a request and turned it down.
func refused(err error) bool {
	var answer *client.Error
	return errors.As(err, &answer) && !errors.Is(err, client.ErrOutcomeUnknown) &&
		answer.Status >= http.StatusBadRequest && answer.Status < http.StatusInternalServerError &&
		answer.Status != http.StatusUnauthorized && answer.Status != http.StatusTooManyRequests
}

// lookups shares each lookup among the resources that need it, until a write
// to its class could change the answer.
type lookups struct {
	mu      sync.Mutex
	byClass map[string]map[string]func() (client.Document, error)
}

func (l *lookups) share(class, filter string, lookUp func() (client.Document, error)) func() (client.Document, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	shared := l.byClass[class]
	if shared[filter] == nil {
		put(&shared, filter, sync.OnceValues(func() (client.Document, error) {
			found, err := lookUp()
			if err != nil {
				l.mu.Lock()
				defer l.mu.Unlock()
				delete(l.byClass[class], filter)
			}
			return found, err
		}))
		put(&l.byClass, class, shared)
	}
	return shared[filter]
}

func (l *lookups) forget(class *tables.Class) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for ; class != nil; class = tables.Find(class.Parent) {
		delete(l.byClass, class.Name)
	}
}
