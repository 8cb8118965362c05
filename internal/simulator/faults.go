package simulator

import (
	"net/http"
	"sync"
)

// A Fault is a way for a request to go wrong.
type Fault int

// The faults.
const (
	NoFault                   Fault = iota
	TooManyRequests                 // 429, with no effect
	TooManyRequestsRetryAfter       // the same, with Retry-After: 1
	InternalError                   // 500, with no effect
	InternalErrorAfterWrite         // 500, though the request took effect
	Unavailable                     // 503, with no effect
	HTMLPage                        // a proxy's 502 page, with no effect
	TruncatedBody                   // takes effect; the body ends halfway
	Stall                           // takes effect; no answer until the client hangs up
	DropBefore                      // the connection closes, with no effect
	DropAfter                       // takes effect; the connection closes
	NotYetReadable                  // what the request creates cannot be read or listed for one step
	ExpiredToken                    // every OAuth2 token expires just before the request
)

// Faults lists every fault but NoFault.
var Faults = []Fault{
	TooManyRequests, TooManyRequestsRetryAfter, InternalError, InternalErrorAfterWrite, Unavailable,
	HTMLPage, TruncatedBody, Stall, DropBefore, DropAfter, NotYetReadable, ExpiredToken,
}

func (f Fault) String() string {
	return [...]string{
		"NoFault", "TooManyRequests", "TooManyRequestsRetryAfter", "InternalError", "InternalErrorAfterWrite", "Unavailable",
		"HTMLPage", "TruncatedBody", "Stall", "DropBefore", "DropAfter", "NotYetReadable", "ExpiredToken",
	}[f]
}

type faultPlan struct {
	sync.Mutex
	choose func(n int, r Request) Fault
	seen   int
}

// SetFaults has choose pick the fault of each request from now on; nil stops that.
// It is asked about one request at a time, and n counts them from 0.
func (s *Server) SetFaults(choose func(n int, r Request) Fault) {
	s.faults.Store(&faultPlan{choose: choose})
}

func (s *Server) nextFault(r Request) Fault {
	plan := s.faults.Load()
	if plan == nil || plan.choose == nil {
		return NoFault
	}
	plan.Lock()
	defer plan.Unlock()
	plan.seen++
	return plan.choose(plan.seen-1, r)
}

func (f Fault) preventsRequest() bool {
	switch f {
	case TooManyRequests, TooManyRequestsRetryAfter, InternalError, Unavailable, HTMLPage, DropBefore:
		return true
	default:
		return false
	}
}

// spoil returns what the client gets in place of the answer.
func (f Fault) spoil(answer response, header http.Header, trace string) response {
	switch f {
	case TooManyRequestsRetryAfter:
		header.Set("Retry-After", "1")
		fallthrough
	case TooManyRequests:
		return failure(refuse(http.StatusTooManyRequests, "ServiceUnavailable", "simulator_rate_limit", "Too many requests."), trace)
	case InternalError, InternalErrorAfterWrite:
		return failure(internalError(), trace)
	case Unavailable:
		return failure(refuse(http.StatusServiceUnavailable, "ServiceUnavailable", "simulator_unavailable", "The service is unavailable."), trace)
	case HTMLPage:
		return errorPage(http.StatusBadGateway)
	case Stall, DropBefore, DropAfter:
		return response{}
	default:
		return answer
	}
}
