package client_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"terraform-provider-intersight/client"
)

func nested(depth int) string {
	return strings.Repeat(`{"a":`, depth) + "1" + strings.Repeat("}", depth)
}

func TestParseJSON(t *testing.T) {
	wantEqual[any](t, must(client.ParseJSON([]byte(" [18446744073709551617, 1.10]\n"))), []any{json.Number("18446744073709551617"), json.Number("1.10")})
	for text, want := range map[string]string{
		nested(200):                              "<nil>",
		`["\"` + strings.Repeat("[", 300) + `"]`: "<nil>",
		nested(201):                              "the JSON is nested deeper than the limit of 200 levels",
		`{"Password":hunter2}`:                   "invalid JSON at byte 13",
		`{"Password":"hunter2`:                   "invalid JSON: it ends too soon",
		"":                                       "invalid JSON: it ends too soon",
		"{}}":                                    "invalid JSON: more text follows the value that ends at byte 2",
	} {
		_, err := client.ParseJSON([]byte(text))
		wantEqual(t, fmt.Sprint(err), want)
	}
}

func TestDecodeNamesAMismatch(t *testing.T) {
	_, err := client.Decode[client.NtpPolicy](client.Document{"Name": true})
	wantError(t, err, "NtpPolicy", "Name")
}
