package simulator

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"
)

// A refusal is an error of the API. Where the service's messageId is not known,
// ours starts with "simulator_", so that no client comes to depend on a guess.
type refusal struct {
	status     int
	code, id   string
	message    string
	parameters []any
	cause      *refusal
}

func (r *refusal) Error() string { return r.message }

// refuse makes a refusal whose messageParams are the arguments of its message.
func refuse(status int, code, id, format string, parameters ...any) *refusal {
	return &refusal{status: status, code: code, id: id, message: fmt.Sprintf(format, parameters...), parameters: parameters}
}

func invalid(id, format string, parameters ...any) *refusal {
	return refuse(http.StatusBadRequest, "InvalidRequest", id, format, parameters...)
}

func forbidden(id, format string, parameters ...any) *refusal {
	return refuse(http.StatusForbidden, "InvalidRequest", id, format, parameters...)
}

func unauthenticated(id, message string) *refusal {
	return &refusal{status: http.StatusUnauthorized, code: "AuthenticationFailure", id: id, message: message}
}

func notFound(moid string) *refusal {
	return refuse(http.StatusNotFound, "NotFound", "barcelona_request_object_does_not_exist", "The object '%s' does not exist.", moid)
}

func required(class, path string) *refusal {
	return invalid("barcelona_request_cannot_access_property_required", "The property '%s:%s' is required.", class, path)
}

func malformed(cause *refusal) *refusal {
	r := invalid("barcelona_request_malformed_json", "The request's body is malformed.")
	r.cause = cause
	return r
}

func internalError() *refusal {
	return refuse(http.StatusInternalServerError, "InternalServerError", "simulator_internal_error", "The request failed because of an internal error.")
}

// untimely refuses what would be allowed in another state.
func (a *account) untimely(id, format string, parameters ...any) *refusal {
	if a.BusyIs403 {
		return forbidden(id, format, parameters...)
	}
	return invalid(id, format, parameters...)
}

func failure(err error, trace string) response {
	r, ok := errors.AsType[*refusal](err)
	if !ok {
		r = internalError()
	}
	body := r.body()
	body["traceId"] = trace
	return response{r.status, body}
}

func (r *refusal) body() Object {
	body := Object{"code": r.code, "message": r.message, "messageId": r.id}
	if len(r.parameters) > 0 {
		parameters := Object{}
		for i, value := range r.parameters {
			parameters[strconv.Itoa(i+1)] = value
		}
		body["messageParams"] = parameters
	}
	if r.cause != nil {
		body["cause"] = r.cause.body()
	}
	return body
}
