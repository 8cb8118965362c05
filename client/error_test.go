package client_test

import (
	"fmt"
	"testing"

	"terraform-provider-intersight/client"
)

func TestErrorText(t *testing.T) {
	for body, want := range map[string]string{
		`{"code":"InvalidRequest","message":"Bad.","messageId":"bad","traceId":"T","cause":{"message":"Worse.","messageId":"worse"}}`: "Bad. " +
			"(HTTP 400 Bad Request, code InvalidRequest, messageId bad, trace id T); caused by: Worse. (messageId worse)",
		`{"message":"No.","messageId":"iam_invalid_method_operation"}`: "No. (HTTP 400 Bad Request, messageId iam_invalid_method_operation, trace id H); " +
			"this Intersight does not offer the endpoint: it may be appliance-only or SaaS-only, or newer than this server",
		"<html><title>R&amp;D proxy</title>…": `the server answered with an HTML page titled "R&D proxy" (HTTP 400 Bad Request, trace id H)`,
		"no upstream\n":                       `the server answered with the text "no upstream" (HTTP 400 Bad Request, trace id H)`,
		`{"Password":"hun`:                    "the server answered with 16 bytes that are not a whole JSON object (HTTP 400 Bad Request, trace id H)",
		"":                                    "the server gave no message (HTTP 400 Bad Request, trace id H)",
	} {
		err := get(t, inMemory(t, keyConfig(), reply(400, body, "X-Starship-Traceid", "H")))
		wantEqual(t, fmt.Sprint(err), want)
	}
}

func TestErrorFromObjectOrString(t *testing.T) {
	body := client.Document{"code": "ValidationConflict", "messageId": "taken"}
	want := &client.Error{Status: 409, Code: "ValidationConflict", MessageID: "taken", Body: body}
	wantEqual(t, client.ErrorFrom(409, body), want)
	wantEqual(t, client.ErrorFrom(409, `{"code":"ValidationConflict","messageId":"taken"}`), want)
}

func TestIsNotFound(t *testing.T) {
	const gone = `{"code":"NotFound","messageId":"barcelona_request_object_does_not_exist"}`
	for _, test := range []struct {
		status int
		body   string
		want   bool
	}{
		{404, gone, true},
		{404, `{"code":"NotFound"}`, true},
		{400, gone, false},
		{404, `{"code":"NotFound","messageId":"barcelona_invalid_http_request"}`, false},
		{404, `{"message":"no route"}`, false},
		{404, "<html>", false},
		{404, "", false},
	} {
		err := get(t, inMemory(t, keyConfig(), reply(test.status, test.body)))
		if got := client.IsNotFound(fmt.Errorf("reading: %w", err)); got != test.want {
			t.Errorf("IsNotFound(%v) = %t", err, got)
		}
	}
}
