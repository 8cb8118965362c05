package simulator

import (
	"fmt"
	"net/http"

	"terraform-provider-intersight/provider/tables"
)

// identityOf returns the properties that no two objects of the class share, if there are any.
func identityOf(c *class) []string {
	switch {
	case c.kinship.unique != nil:
		return append([]string{c.kinship.parent}, c.kinship.unique...)
	case c.Name == organizationClass:
		return []string{"Name"}
	case c.has("Name") && c.has("Organization") && c.Can(tables.Update) && !isOneShot(c):
		return []string{"Name", "Organization"}
	}
	return nil
}

// identityKey returns "" unless every part of the identity has a value.
func identityKey(c *class, get func(name string) any) string {
	if c.identity == nil {
		return ""
	}
	key := c.Name
	for _, name := range c.identity {
		value := get(name)
		if isEmpty(value) {
			return ""
		}
		if ref, ok := value.(Object); ok {
			value = moidOf(ref)
		}
		key += fmt.Sprint("\x00", value)
	}
	return key
}

// upsertTarget returns the object that a create would update, if any. What is
// wrong with the body is left for the create to report.
func (a *account) upsertTarget(c *class, body Object) *object {
	if c.kinship.unique != nil && (!a.UpsertChildren || c.isA("pool.Reservation")) {
		return nil
	}
	identity := Object{}
	for _, name := range c.identity {
		if value, ok := body[name]; ok {
			identity[name] = value
		}
	}
	w, err := a.decodeWrite(c, nil, identity, false)
	if err != nil || a.place(w) != nil {
		return nil
	}
	return a.identities[identityKey(c, w.get)]
}

func (a *account) checkIdentity(w *write) error {
	holder := a.identities[identityKey(w.class, w.get)]
	switch {
	case holder == nil || holder == w.target || !w.alters(w.class.identity...):
		return nil
	case w.class.kinship.unique != nil && !w.byService:
		last := w.class.identity[len(w.class.identity)-1]
		return invalid("simulator_duplicate_child", "A %s with %s '%v' already exists in this %s.",
			w.class.Name, last, w.get(last), w.class.kinship.parent)
	}
	return refuse(http.StatusConflict, "ValidationConflict", "barcelona_request_uniqueness_constraint_validation_conflict",
		"A %s named '%s' already exists.", w.class.Name, holder.name())
}
