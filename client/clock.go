package client

import (
	"net/http"
	"sync/atomic"
	"time"
)

// clock follows the server's clock. A Date header is rounded down and arrives
// late, so clock runs a little behind, never ahead.
type clock struct {
	last atomic.Pointer[reading]
}

type reading struct {
	server, local time.Time
}

func (c *clock) observe(header http.Header) {
	if date, err := http.ParseTime(header.Get("Date")); err == nil {
		c.last.Store(&reading{server: date, local: time.Now()})
	}
}

func (c *clock) now() time.Time {
	last := c.last.Load()
	if last == nil {
		return time.Now()
	}
	return last.server.Add(time.Since(last.local))
}
