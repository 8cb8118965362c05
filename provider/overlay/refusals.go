package overlay

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	"terraform-provider-intersight/client"
)

// isRefusal reports whether the server has applied one of its rules. A 403 is more often that than a lack of privileges.
func isRefusal(err error) bool {
	answer, ok := errors.AsType[*client.Error](err)
	return ok && answer.Code != "UnauthorizedOperation" && answer.Code != "InvalidUrl" &&
		slices.Contains([]int{http.StatusBadRequest, http.StatusForbidden, http.StatusConflict}, answer.Status)
}

// refusalSays reports whether a refusal has one of the phrases in its messageId
// or its message. Some ids cover several causes, and not all are known.
func refusalSays(err error, phrases ...string) bool {
	answer, _ := errors.AsType[*client.Error](err)
	if !isRefusal(err) {
		return false
	}
	said := strings.ToLower(answer.MessageID + " " + answer.Message)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(said, phrase) })
}

// isUnreadable reports whether an object is gone, or not ours to read.
func isUnreadable(err error) bool {
	answer, ok := errors.AsType[*client.Error](err)
	return client.IsNotFound(err) || ok && answer.Status == http.StatusForbidden
}
