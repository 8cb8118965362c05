package client

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"net/http"
	"regexp"
	"strings"
)

// ErrOutcomeUnknown marks the failure of a [Client.Create] or [Client.Command]
// that may have taken effect all the same. Look before sending it again.
var ErrOutcomeUnknown = errors.New("the request may or may not have taken effect")

// Error is an error that the server answered with.
type Error struct {
	Status    int    // the HTTP status; zero in a cause
	Code      string // such as InvalidRequest
	MessageID string // what to match on, since Message is localised
	Message   string
	TraceID   string
	Cause     *Error
	Body      Document // the whole answer if it is a JSON object, such as a failed bulk envelope
}

// ErrorFrom builds an error from a status and a body that is a JSON object or
// text. The parts of a bulk request give theirs either way.
func ErrorFrom(status int, body any) *Error {
	if text, ok := body.(string); ok {
		value, _ := ParseJSON([]byte(text))
		if _, ok := value.(Document); !ok {
			return &Error{Status: status, Message: "the server answered with " + describe(text)}
		}
		body = value
	}
	document, _ := body.(Document)
	field := func(name string) string {
		text, _ := document[name].(string)
		return text
	}
	err := &Error{
		Status:    status,
		Code:      cmp.Or(field("code"), field("error")), // the second spellings are OAuth2's
		Message:   cmp.Or(field("message"), field("error_description")),
		MessageID: field("messageId"),
		TraceID:   field("traceId"),
		Body:      document,
	}
	if cause, _ := document["cause"].(Document); len(cause) > 0 {
		err.Cause = ErrorFrom(0, cause)
	}
	return err
}

func (e *Error) Error() string {
	var details []string
	if e.Status != 0 {
		details = append(details, strings.TrimSpace(fmt.Sprintf("HTTP %d %s", e.Status, http.StatusText(e.Status))))
	}
	for _, detail := range [][2]string{{"code", e.Code}, {"messageId", e.MessageID}, {"trace id", e.TraceID}} {
		if detail[1] != "" {
			details = append(details, detail[0]+" "+detail[1])
		}
	}
	text := cmp.Or(e.Message, "the server gave no message")
	if len(details) > 0 {
		text += " (" + strings.Join(details, ", ") + ")"
	}
	if e.Cause != nil {
		text += "; caused by: " + e.Cause.Error()
	}
	if e.MessageID == "iam_invalid_method_operation" || e.MessageID == "barcelona_invalid_http_request" {
		text += "; this Intersight does not offer the endpoint: it may be appliance-only or SaaS-only, or newer than this server"
	}
	return text
}

// IsNotFound reports whether the server said that the object does not exist.
// An unknown path and a proxy's page are 404s too, but say nothing of the object.
func IsNotFound(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Status == http.StatusNotFound &&
		(e.MessageID == "barcelona_request_object_does_not_exist" || e.MessageID == "" && e.Code == "NotFound")
}

// describe sums up a body that is not a JSON object. Broken JSON is not quoted,
// since its secrets cannot be told from the rest.
func describe(body string) string {
	const excerpt = "%.200q"
	body = strings.TrimSpace(body)
	switch {
	case body == "":
		return "an empty body"
	case body[0] == '<':
		if title := regexp.MustCompile(`(?i)<title>([^<]+)<`).FindStringSubmatch(body); title != nil {
			return fmt.Sprintf("an HTML page titled "+excerpt, html.UnescapeString(strings.TrimSpace(title[1])))
		}
		return "an HTML page"
	case strings.ContainsAny(body, "{["):
		return fmt.Sprintf("%d bytes that are not a whole JSON object", len(body))
	}
	return fmt.Sprintf("the text "+excerpt, body)
}
