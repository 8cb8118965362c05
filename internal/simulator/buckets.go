package simulator

import "slices"

// moves returns the profiles and templates that a write to a policy's Profiles attaches and detaches.
func (a *account) moves(w *write) (joining, leaving []*object) {
	if !w.alters("Profiles") {
		return nil, nil
	}
	outside := func(list, other any) []*object {
		moids := moidsOf(other)
		return slices.DeleteFunc(a.followAll(list), func(o *object) bool {
			return moids[o.moid] || link{w.class, "Profiles"}.inverse(o.class) == ""
		})
	}
	return outside(w.get("Profiles"), w.old["Profiles"]), outside(w.old["Profiles"], w.get("Profiles"))
}

// checkBuckets keeps the rules of a PolicyBucket, from whichever side it is written:
// one policy of a class, and nothing against the profile's template.
func (a *account) checkBuckets(w *write) error {
	if w.alters("PolicyBucket") {
		return checkOneOfEach(asList(w.get("PolicyBucket")))
	}
	joining, leaving := a.moves(w)
	for _, o := range joining {
		if err := checkOneOfEach(slices.Concat(asList(o.get("PolicyBucket")), []any{Ref(w.class.Name, "")})); err != nil {
			return err
		}
	}
	listed := moidsOf(w.changes["Profiles"])
	for _, o := range slices.Concat(joining, leaving) {
		if template := a.template(o.class, o.get("SrcTemplate")); template != nil && listed[template.moid] != listed[o.moid] {
			return derivedEdit()
		}
	}
	return nil
}

func checkOneOfEach(bucket []any) error {
	seen := map[string]bool{}
	for _, ref := range bucket {
		class := asText(asObject(ref)["ObjectType"])
		if seen[class] {
			return invalid("simulator_duplicate_policy_type", "A profile can have only one %s.", class)
		}
		seen[class] = true
	}
	return nil
}
