package client

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-log/tflog"
)

// Terraform breaks up log lines of 64 KiB, and escaping lengthens a body.
const maxLoggedBytes = 32 << 10

// loggingEnabled reads the environment because tflog cannot say whether anyone
// listens, and masking costs more than the rest of a request.
func loggingEnabled() bool {
	return slices.ContainsFunc([]string{"TF_LOG", "TF_LOG_PROVIDER", "TF_ACC_LOG"}, func(name string) bool {
		level := os.Getenv(name)
		return level != "" && !strings.EqualFold(level, "off")
	})
}

func (x *exchange) logRequest() {
	fields := x.logFields()
	fields["headers"] = maskHeaders(x.request.Header)
	if content := x.requestContent(); content != nil {
		fields["body"] = clip(format(MaskJSON(content)))
	}
	tflog.Debug(x.request.Context(), "Intersight request", fields)
}

func (x *exchange) logOutcome(failed *failure, took time.Duration) {
	fields := x.logFields()
	fields["duration_ms"] = took.Milliseconds()
	if failed != nil {
		fields["error"] = failed.Error()
		tflog.Debug(x.request.Context(), "Intersight request failed", fields)
		return
	}
	fields["status"] = x.response.StatusCode
	fields["headers"] = maskHeaders(x.response.Header)
	value, _ := x.parse()
	if text, ok := value.(string); ok {
		fields["body"] = describe(text)
	} else if value != nil {
		// A secret can come back under a name that does not mark it as one.
		fields["body"] = clip(x.censor()(format(MaskJSON(value))))
	}
	tflog.Debug(x.request.Context(), "Intersight response", fields)
}

func (x *exchange) logFields() map[string]any {
	return map[string]any{"method": x.request.Method, "url": maskURL(*x.request.URL)}
}

// maskURL leaves the query unescaped, to be read.
func maskURL(u url.URL) string {
	var parameters []string
	for name, values := range u.Query() {
		parameters = append(parameters, name+"="+MaskFilter(values[0]))
	}
	slices.Sort(parameters)
	u.RawQuery = strings.Join(parameters, "&")
	return u.String()
}

// maskHeaders shows only the values that are known to be harmless. Digest is
// not: a weak password could be found from it and the rest of the body.
func maskHeaders(header http.Header) map[string]string {
	shown := make(map[string]string, len(header))
	for name, values := range header {
		switch name {
		case "Accept", "Content-Length", "Content-Type", "Date", "Retry-After", "Server", "User-Agent", "Via", "X-Starship-Traceid":
			shown[name] = strings.Join(values, ", ")
		default:
			shown[name] = Masked
		}
	}
	return shown
}

func clip(text string) string {
	if len(text) <= maxLoggedBytes {
		return text
	}
	return fmt.Sprintf("%s... (%d bytes in all)", text[:maxLoggedBytes], len(text))
}
