package simulator

const userCatalogClass = "softwarerepository.Catalog"

func missingOrganization() *refusal {
	return invalid("barcelona_request_missing_org_relation", "The object needs an organization.")
}

func (a *account) addOrganization(name string) *object {
	o := a.add(organizationClass, Object{"Name": name})
	a.addUserCatalog(o)
	return o
}

// addUserCatalog makes the catalog through which repository files belong to the organization.
func (a *account) addUserCatalog(organization *object) {
	a.add(userCatalogClass, Object{"Name": "user-catalog", "Organization": a.ref(organization)})
}

// place puts a new object that names no organization into the default one.
func (a *account) place(w *write) error {
	if w.target != nil {
		return nil
	}
	if p := w.class.properties["Organization"]; p != nil && p.Class == organizationClass && w.get(p.Name) == nil {
		if a.requireOrganization && w.class.has("Name") {
			return missingOrganization()
		}
		w.changes[p.Name] = a.ref(a.defaultOrganization)
	}
	if p := w.class.properties["Catalog"]; p != nil && p.Class == userCatalogClass && w.get(p.Name) == nil {
		for catalog := range a.referrers[a.defaultOrganization.moid][link{a.class(userCatalogClass), "Organization"}] {
			if catalog.name() == "user-catalog" {
				w.changes[p.Name] = a.ref(catalog)
			}
		}
	}
	return nil
}
