package simulator

import (
	"cmp"

	"terraform-provider-intersight/provider/tables"
)

// shownOnce names the secrets that the service makes up and returns only in answer to the create.
var shownOnce = map[string]string{"iam.ApiKey": "PrivateKey", "iam.AppRegistration": "ClientSecret"}

func takeShownOnce(w *write) Object {
	name, ok := shownOnce[w.class.Name]
	if !ok {
		return nil
	}
	return Object{name: cmp.Or(asText(w.changes[name]), randomHex(32))}
}

// secretFlag returns the property that says whether the secret is stored, or "".
func secretFlag(c *class, name string) string {
	if c.flagged(name, tables.WriteOnly) && c.has("Is"+name+"Set") {
		return "Is" + name + "Set"
	}
	return ""
}

func secretFlags(c *class, values Object) Object {
	flags := Object{}
	for name, value := range values {
		if flag := secretFlag(c, name); flag != "" {
			flags[flag] = !isEmpty(value)
		}
	}
	return flags
}

// conceal returns the value without the secrets that are nested in it.
func (a *account) conceal(p *tables.Property, value any) any {
	if p == nil || p.Kind != tables.Object {
		return value
	}
	return mapMembers(value, func(member any) any {
		nested, ok := member.(Object)
		if !ok {
			return member
		}
		c := a.typeOf(p, nested)
		shown := make(Object, len(nested))
		for name, value := range nested {
			if !c.flagged(name, tables.WriteOnly) {
				shown[name] = a.conceal(c.properties[name], value)
			}
		}
		return shown
	})
}
