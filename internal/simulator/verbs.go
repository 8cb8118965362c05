package simulator

import (
	"net/http"
	"reflect"
	"slices"
	"strings"
	"time"

	jsonpatch "github.com/evanphx/json-patch/v5"

	"terraform-provider-intersight/provider/tables"
)

// post creates an object, or updates the one that has its identity.
func (a *account) post(class *class, c call) (response, error) {
	body, ok := c.body.(Object)
	if !ok {
		return response{}, malformed(nil)
	}
	if moid := moidOf(body); moid != "" {
		return response{}, moidMismatch("", moid)
	}
	existing := a.upsertTarget(class, body)
	if existing != nil && c.header.Get("If-None-Match") == "*" && !a.IgnorePreconditions {
		return response{}, preconditionFailed("If-None-Match")
	}
	w, err := a.decodeWrite(class, existing, body, true)
	switch {
	case err != nil:
		return response{}, err
	case existing != nil:
		return a.answerUpdate(w)
	case bulkOperation(class) != nil:
		return a.bulk(w, c)
	case !class.Can(tables.Get | tables.List | tables.Update | tables.Delete):
		a.runs[class.Name]++
		return success(a.transient(w)), nil
	}
	shownOnce := takeShownOnce(w)
	o, err := a.commit(w)
	if err != nil {
		return response{}, err
	}
	if o.unreadable = c.unreadable; o.unreadable {
		a.later(func() { o.unreadable = false })
	}
	return success(overlay(a.written(o, w), shownOnce)), nil
}

// transient returns the answer to a create that leaves nothing to read.
func (a *account) transient(w *write) Object {
	o := &object{class: w.class, values: w.changes}
	if a.TransientMoids {
		o.values["Moid"] = a.newMoid()
	}
	return a.render(o)
}

// patch updates an object with a partial object or a JSON Patch.
func (a *account) patch(o *object, c call) (response, error) {
	if want := c.header.Get("If-Match"); want != "" && !a.IgnorePreconditions {
		if t, err := time.Parse(time.RFC3339, want); err != nil || formatTime(t) != o.text("ModTime") {
			return response{}, preconditionFailed("If-Match")
		}
	}
	body := asObject(c.body)
	if strings.HasPrefix(c.header.Get("Content-Type"), "application/json-patch+json") {
		body = patched(overlay(o.class.blank, a.render(o)), c.body)
	}
	if body == nil {
		return response{}, malformed(nil)
	}
	return a.update(o, body)
}

// patched returns the properties that a JSON Patch changes, or nil if it does not apply.
func patched(before Object, operations any) Object {
	patch, err := jsonpatch.DecodePatch(formatJSON(operations))
	unsupported := func(op jsonpatch.Operation) bool { return op.Kind() == "move" || op.Kind() == "copy" }
	if err != nil || operations == nil || slices.ContainsFunc(patch, unsupported) {
		return nil
	}
	raw, err := patch.Apply(formatJSON(before))
	after := asObject(parseJSON(raw))
	if err != nil || after == nil {
		return nil
	}
	changes := Object{}
	for name := range overlay(before, after) {
		if !reflect.DeepEqual(before[name], after[name]) {
			changes[name] = after[name]
		}
	}
	return changes
}

// editList appends the body's references to a relationship list, or removes the member named in the path.
func (a *account) editList(o *object, name string, member []string, c call) (response, error) {
	if !o.class.flagged(name, tables.Relationship) || !o.class.flagged(name, tables.Array) {
		return response{}, a.notOffered(c)
	}
	list := asList(o.get(name))
	if len(member) == 0 {
		added, ok := c.body.([]any)
		if !ok {
			return response{}, malformed(nil)
		}
		return a.update(o, Object{name: slices.Concat(list, added)})
	}
	if !a.linked(o, name, member[0]) {
		return response{}, notFound(member[0])
	}
	return a.update(o, Object{name: slices.DeleteFunc(slices.Clone(list), func(ref any) bool { return moidOf(ref) == member[0] })})
}

func (a *account) update(o *object, body Object) (response, error) {
	if moid := moidOf(body); moid != "" && moid != o.moid {
		return response{}, moidMismatch(o.moid, moid)
	}
	w, err := a.decodeWrite(o.class, o, body, false)
	if err != nil {
		return response{}, err
	}
	return a.answerUpdate(w)
}

func (a *account) answerUpdate(w *write) (response, error) {
	var stale Object
	if a.LaggingWrites {
		stale = a.render(w.target)
	}
	o, err := a.commit(w)
	switch {
	case err != nil:
		return response{}, err
	case stale != nil:
		return success(stale), nil
	}
	return success(a.written(o, w)), nil
}

// written returns an object as the answer to a write has it, which is not quite as a read does.
func (a *account) written(o *object, w *write) Object {
	answer := a.render(o)
	answer["ModTime"] = a.now.UTC().Format(time.RFC3339Nano)
	if o.class.Name == "firmware.Policy" && o.class.has("ExcludeComponentList") {
		answer["ExcludeComponentList"] = w.old["ExcludeComponentList"]
	}
	return answer
}

func moidMismatch(inURL, inBody string) error {
	return invalid("simulator_moid_mismatch", "The Moid in the URL, '%s', differs from the one in the body, '%s'.", inURL, inBody)
}

func preconditionFailed(header string) error {
	return refuse(http.StatusPreconditionFailed, "InvalidRequest", "simulator_precondition_failed", "The condition in %s does not hold.", header)
}
