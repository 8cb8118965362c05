package simulator

import "strings"

const systemTagPrefix = "cisco.meta."

// systemTags returns the keys of the tags that the service puts on a new object.
func (a *account) systemTags(c *class) []string {
	switch {
	case strings.HasPrefix(c.Name, "hyperflex.") && c.isA(basePolicy):
		return []string{"managementplatform.fi", "managementplatform.standalone", "attachableserviceobject.hyperflex.ClusterProfile"}
	case c.Name == serverProfile, a.TagEverything && c.has("Organization"):
		return []string{"sharingpresent"}
	}
	return nil
}

// tag checks the client's tags and puts the service's own after them.
func (a *account) tag(w *write) error {
	if _, written := w.changes["Tags"]; !written && w.target != nil {
		return nil
	}
	tags := append([]any{}, asList(w.get("Tags"))...)
	keys := map[string]bool{}
	for _, tag := range tags {
		key := tagKey(tag)
		if key == "" {
			return required("mo.Tag", "Tags.Key")
		}
		if keys[key] {
			return invalid("barcelona_duplicate_tag_key", "The tag key '%s' is repeated on the object '%s'.", key, moidOf(w.old))
		}
		keys[key] = true
	}

	var own []any
	if w.target == nil {
		for _, key := range a.systemTags(w.class) {
			own = append(own, overlay(a.class("mo.Tag").blank, Object{"Key": systemTagPrefix + key, "Value": "true", "SysTag": true}))
		}
	} else if !a.DropSystemTags {
		own = asList(w.old["Tags"])
	}
	for _, tag := range own {
		if isSystemTag(tag) && !keys[tagKey(tag)] {
			tags = append(tags, tag)
		}
	}
	w.changes["Tags"] = tags
	return nil
}

func tagKey(tag any) string { return asText(asObject(tag)["Key"]) }

func isSystemTag(tag any) bool {
	return asObject(tag)["SysTag"] == true || strings.HasPrefix(tagKey(tag), systemTagPrefix)
}
