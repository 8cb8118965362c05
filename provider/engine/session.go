package engine

import (
	"sync"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

// A Session is the provider's meta: the client, and what the resources of one
// Terraform command learn from each other.
type Session struct {
	Client *client.Client

	lookups lookups
	ahead   memo[string, *readAhead]
	locks   memo[string, *sync.Mutex]
	// classes holds the class of each Moid that has been seen.
	classes sync.Map
	// claimed holds the Moids that belong to a resource of this apply, each with whether a create took it over.
	claimed sync.Map

	mu sync.Mutex
	// creations holds the names of the objects that this plan creates; "" is an unknown one.
	creations map[*tables.Class][]string
}

// NewSession returns a session on the client.
func NewSession(c *client.Client) *Session {
	return &Session{Client: c, creations: map[*tables.Class][]string{}}
}

// Lock makes the resources that use one key take turns. It returns the unlock.
func (s *Session) Lock(key string) func() {
	lock := s.locks.get(key, func() *sync.Mutex { return new(sync.Mutex) })
	lock.Lock()
	return lock.Unlock
}

func (s *Session) saw(doc client.Document) {
	if moid, class := text(doc["Moid"]), text(doc["ObjectType"]); moid != "" && class != "" {
		s.classes.Store(moid, class)
	}
}

func (s *Session) planCreation(class *tables.Class, name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.creations[class] = append(s.creations[class], name)
}

func (s *Session) plannedNames(ancestor *tables.Class) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var names []string
	for class, created := range s.creations {
		if class.IsA(ancestor.Name) {
			names = append(names, created...)
		}
	}
	return names
}
