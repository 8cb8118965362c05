package simulator

import (
	"net/http"
	"slices"
	"strings"
	"sync"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

const apiRoot = "/api/v1/"

// A call is an authenticated request, or one part of a bulk request.
type call struct {
	method, path, query string
	header              http.Header
	body                any
	trace               string
	// unreadable hides what the call creates for one step.
	unreadable bool
}

// collections maps "ntp/Policies" to "ntp.Policy".
var collections = sync.OnceValue(func() map[string]string {
	classes := map[string]string{}
	for _, c := range tables.All() {
		if path, ok := client.Collection(c.Name); ok {
			classes[path] = c.Name
		}
	}
	return classes
})

func (a *account) answer(c call) response {
	answer, err := a.route(c)
	if err != nil {
		return failure(err, c.trace)
	}
	return answer
}

// route serves namespace/Collection[/Moid[/Relationship[/Moid]]].
func (a *account) route(c call) (response, error) {
	path, ok := strings.CutPrefix(c.path, apiRoot)
	parts := strings.Split(strings.TrimSuffix(path, "/"), "/")
	if !ok || len(parts) < 2 || len(parts) > 5 || slices.Contains(parts, "") {
		return response{}, a.notOffered(c)
	}
	class := a.class(collections()[parts[0]+"/"+parts[1]])
	if class == nil || slices.Contains(a.lacks, class.Name) {
		return response{}, a.notOffered(c)
	}
	operation := operationOf(c.method, len(parts))
	switch {
	case !class.Can(operation), class.Name == "iam.Account" && len(parts) == 3 && c.method == http.MethodPost:
		// An account is updated with PATCH only.
		return response{}, a.notOffered(c)
	case operation == tables.List:
		return a.list(class, c.query)
	case operation == tables.Create:
		return a.post(class, c)
	}

	o := a.find(searched(class), parts[2])
	if o == nil || o.unreadable && operation == tables.Get {
		return response{}, notFound(parts[2])
	}
	switch {
	case operation == tables.Get:
		return a.getOne(o, c.query)
	case operation == tables.Delete:
		return response{status: http.StatusOK}, a.delete(o)
	case len(parts) > 3:
		return a.editList(o, parts[3], parts[4:], c)
	}
	return a.patch(o, c)
}

func operationOf(method string, parts int) tables.Operations {
	return map[int]map[string]tables.Operations{
		2: {http.MethodGet: tables.List, http.MethodPost: tables.Create},
		3: {http.MethodGet: tables.Get, http.MethodPost: tables.Update, http.MethodPatch: tables.Update, http.MethodDelete: tables.Delete},
		4: {http.MethodPost: tables.Update},
		5: {http.MethodDelete: tables.Update},
	}[parts][method]
}

func (a *account) notOffered(c call) error {
	if a.UnknownPathIs404 && c.method != http.MethodDelete {
		return refuse(http.StatusNotFound, "NotFound", "barcelona_invalid_http_request", "The path '%s' does not take %s.", c.path, c.method)
	}
	return refuse(http.StatusForbidden, "InvalidUrl", "iam_invalid_method_operation", "The path '%s' does not take %s.", c.path, c.method)
}
