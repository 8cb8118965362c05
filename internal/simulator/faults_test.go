package simulator

import (
	"context"
	"testing"
	"time"
)

func TestFaults(t *testing.T) {
	type outcome struct {
		Status     int // 0 if no whole answer arrives
		Stored     bool
		RetryAfter string
	}
	outcomes := map[Fault]outcome{
		TooManyRequests: {Status: 429}, TooManyRequestsRetryAfter: {Status: 429, RetryAfter: "1"},
		InternalError: {Status: 500}, InternalErrorAfterWrite: {Status: 500, Stored: true},
		Unavailable: {Status: 503}, HTMLPage: {Status: 502}, ExpiredToken: {Status: 401},
		TruncatedBody: {Stored: true}, Stall: {Stored: true}, DropBefore: {}, DropAfter: {Stored: true},
		NotYetReadable: {Status: 200, Stored: true},
	}
	for _, fault := range Faults {
		t.Run(fault.String(), func(t *testing.T) {
			h := start(t, Options{})
			ctx, hangUp := context.WithCancel(t.Context())
			defer hangUp()
			h.SetFaults(func(n int, r Request) Fault {
				if n > 0 || r.Body["Name"] != "a" {
					return NoFault
				}
				return fault
			})
			if fault == Stall {
				go func() {
					for h.Runs("ntp.Policy") == 0 && ctx.Err() == nil {
						time.Sleep(time.Millisecond)
					}
					hangUp()
				}()
			}
			answer, err := h.try(h.request("POST", "ntp/Policies", `{"Name":"a"}`).WithContext(ctx))
			got := outcome{Stored: h.Named("ntp.Policy", "a") != nil}
			if err == nil {
				got.Status, got.RetryAfter = answer.status, answer.header.Get("Retry-After")
			}
			equal(t, outcomes[fault], got)
			h.login(h.ClientSecret).ok()
		})
	}
}

func TestNotYetReadableLastsAStep(t *testing.T) {
	h := start(t, Options{})
	h.SetFaults(func(int, Request) Fault { return NotYetReadable })
	policy := h.create("ntp/Policies", `{"Name":"a"}`)
	h.SetFaults(nil)
	equal(t, 404, h.read(policy).status)
	h.get("ntp/Policies").lists()
	h.tick()
	h.get("ntp/Policies").lists("a")
}
