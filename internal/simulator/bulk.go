package simulator

import (
	"cmp"
	"net/http"
	"slices"
)

const (
	bulkRequest    = "bulk.Request"
	deepCloner     = "bulk.MoDeepCloner"
	maxSubRequests = 100
)

// bulkOperation returns what a create of the class does, or nil if it is an ordinary one.
func bulkOperation(c *class) func(a *account, request Object, trace string) []response {
	switch c.Name {
	case "bulk.MoMerger":
		return (*account).runMerger
	case "bulk.MoCloner", deepCloner:
		return (*account).runCloner
	case bulkRequest:
		return (*account).runRequests
	}
	return nil
}

func (a *account) bulk(w *write, c call) (response, error) {
	request := asObject(c.body)
	if count := len(asList(request["Requests"])); count > maxSubRequests {
		return response{}, invalid("simulator_too_many_requests", "A bulk request holds at most %d requests, not %d.", maxSubRequests, count)
	}
	run := func() []response { return bulkOperation(w.class)(a, request, c.trace) }
	if w.class.Name == deepCloner || c.header.Get("Prefer") == "respond-async" {
		return a.bulkLater(w, run)
	}
	a.runs[w.class.Name]++
	results := run()

	failedAt := slices.IndexFunc(results, response.failed)
	envelope := a.transient(w)
	key := "Results"
	if w.class.Name != bulkRequest {
		// A merger's or cloner's answer is no whole object.
		key = "Responses"
		envelope = Object{"Sources": a.echo(w, "Sources", failedAt >= 0), "Targets": a.echo(w, "Targets", failedAt >= 0)}
		if a.TransientMoids {
			envelope["Moid"] = w.changes["Moid"]
		}
	}
	envelope[key] = a.restResults(results)
	if failedAt >= 0 && !a.BulkFailureIs200 {
		delete(envelope, "Moid")
		delete(envelope, "ClassId")
		return response{results[failedAt].status, envelope}, nil
	}
	return success(envelope), nil
}

func (r response) failed() bool { return r.status >= http.StatusBadRequest }

// echo returns the request's objects as they come back, which after a failure is with an empty ClassId.
func (a *account) echo(w *write, name string, failed bool) any {
	return mapMembers(a.conceal(w.class.properties[name], w.get(name)), func(member any) any {
		echoed := overlay(asObject(member), Object{"ClassId": ""})
		if !failed {
			echoed["ClassId"] = asText(echoed["ObjectType"])
		}
		return echoed
	})
}

// restResults wraps each response. An error is JSON inside a string.
func (a *account) restResults(results []response) []any {
	wrapped := make([]any, len(results))
	for i, r := range results {
		result := Object{"ClassId": "bulk.RestResult", "ObjectType": "bulk.RestResult", "Status": number(r.status), "Body": r.body}
		switch {
		case r.failed() && a.BulkFailureIs200:
			result["Body"], result["BodyString"] = nil, string(formatJSON(r.body))
		case r.failed():
			result["Body"] = string(formatJSON(r.body))
		}
		wrapped[i] = result
	}
	return wrapped
}

// bulkLater stores the request and runs it a step later. A bulk.Result tells how it went.
func (a *account) bulkLater(w *write, run func() []response) (response, error) {
	o, err := a.commit(w)
	if err != nil {
		return response{}, err
	}
	progress, back := o, "Request"
	if w.class.Name != bulkRequest {
		progress, back = a.add("bulk.Result", Object{w.class.Name[len("bulk."):]: a.ref(o)}), "AsyncRequest"
		a.report(o, Object{"AsyncResult": a.ref(progress)})
	}
	a.report(progress, Object{"Status": "ExecutionInProgress"})
	workflow := a.startWorkflow(w.class.Name, o, func(reason string) {
		if reason != "" {
			a.report(progress, Object{"Status": "Failed", "StatusMessage": reason})
		} else {
			a.reportResults(progress, back, run())
		}
	})
	a.report(progress, Object{"WorkflowInfo": a.ref(workflow)})
	return response{http.StatusAccepted, a.written(o, w)}, nil
}

func (a *account) reportResults(progress *object, back string, results []response) {
	var parts []any
	failures, message := 0, ""
	for i, result := range a.restResults(results) {
		status := "Completed"
		if results[i].failed() {
			status, failures, message = "Failed", failures+1, asText(asObject(results[i].body)["message"])
		}
		parts = append(parts, a.ref(a.add("bulk.SubRequestObj", Object{"Status": status, "Result": result, back: a.ref(progress)})))
	}
	status := "Completed"
	if failures > 0 {
		status = "CompletedWithErrors"
		if failures == len(results) {
			status = "Failed"
		}
	}
	list := "Results"
	if progress.class.Name == bulkRequest {
		list = "AsyncResults"
	}
	a.report(progress, Object{
		"Status": status, "StatusMessage": message, "NumSubRequests": number(len(results)), "CompletionTime": a.timestamp(), list: parts,
	})
}

// runRequests makes each request in turn. Nothing is rolled back.
func (a *account) runRequests(request Object, trace string) []response {
	var results []response
	for _, member := range asList(request["Requests"]) {
		sub := asObject(member)
		c := call{
			method: cmp.Or(asText(sub["Verb"]), asText(request["Verb"]), http.MethodPost),
			path:   "/api" + cmp.Or(asText(sub["Uri"]), asText(request["Uri"])),
			body:   sub["Body"],
			trace:  trace,
		}
		if moid := asText(sub["TargetMoid"]); moid != "" {
			c.path += "/" + moid
		}
		result := a.answer(c)
		results = append(results, result)
		if result.failed() && request["ActionOnError"] != "Proceed" {
			break
		}
	}
	return results
}

// eachTarget has a merger or cloner act on each of its targets, whatever becomes of the others.
func (a *account) eachTarget(request Object, trace string, act func(source *object, target Object) (*object, error)) []response {
	var named Object
	if sources := slices.Concat(members(request["Source"]), asList(request["Sources"])); len(sources) > 0 {
		named = asObject(sources[0])
	}
	source, sourceErr := a.operand("Sources", named)
	var results []response
	for _, target := range asList(request["Targets"]) {
		var o *object
		err := sourceErr
		if err == nil {
			o, err = act(source, asObject(target))
		}
		if err != nil {
			results = append(results, failure(err, trace))
		} else {
			results = append(results, success(a.written(o, a.newWrite(o.class, o))))
		}
	}
	return results
}

// operand returns the object that a member of Sources or Targets denotes.
func (a *account) operand(path string, ref Object) (*object, error) {
	switch moid := moidOf(ref); {
	case moid == "" && isEmpty(ref["Selector"]):
		return nil, required(baseObject, path+".Moid")
	case moid != "" && a.objects[moid] == nil:
		return nil, notFound(moid)
	}
	return a.resolve(baseObject, path, ref)
}
