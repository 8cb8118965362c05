package cassette

import (
	"encoding/json"
	"net/http"
	"net/url"
	"regexp"

	vcr "gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"

	"terraform-provider-intersight/client"
)

// host replaces the name of the server that was recorded.
const host = "intersight.invalid"

var linkOrigin = regexp.MustCompile(`https://[^/"\s]+/api/v1/`)

// scrub keeps only what replaying needs. No request header is among that.
func scrub(interaction *vcr.Interaction) error {
	request, response := interaction.Request, interaction.Response
	u, err := url.Parse(request.URL)
	if err != nil {
		return err
	}
	header := http.Header{}
	for _, name := range []string{"Date", "Retry-After"} {
		if values := response.Headers[name]; values != nil {
			header[name] = values
		}
	}
	interaction.Request = vcr.Request{Method: request.Method, URL: scrubURL(u), Body: scrubBody(request.Body)}
	interaction.Response = vcr.Response{
		Code: response.Code, Status: response.Status, Headers: header, Body: scrubBody(response.Body), ContentLength: -1,
	}
	return nil
}

func scrubURL(u *url.URL) string {
	query := u.Query()
	if query.Has("$filter") {
		query.Set("$filter", client.MaskFilter(query.Get("$filter")))
	}
	return (&url.URL{Scheme: "https", Host: host, Path: u.Path, RawPath: u.RawPath, RawQuery: query.Encode()}).String()
}

// scrubBody drops a body that is not JSON, since its secrets cannot be found.
func scrubBody(body string) string {
	value, err := client.ParseJSON([]byte(body))
	if err != nil {
		return ""
	}
	masked, _ := json.Marshal(client.MaskJSON(value)) // what was parsed can be written
	return linkOrigin.ReplaceAllString(string(masked), "https://"+host+"/api/v1/")
}
