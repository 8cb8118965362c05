package simulator

import (
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strconv"
	"time"
)

const (
	maxURL  = 8 << 10
	maxBody = 64 << 20
)

// A Request is one that the server received.
type Request struct {
	Method, Path string
	Query        string // as sent, escaped
	Body         Object // nil unless it is a JSON object
	Status       int    // 0 if there was no answer
}

// Requests returns the requests so far, in the order in which they were answered.
func (s *Server) Requests() []Request {
	s.logMu.Lock()
	defer s.logMu.Unlock()
	return slices.Clone(s.log)
}

// ResetRequests forgets the requests so far.
func (s *Server) ResetRequests() {
	s.logMu.Lock()
	defer s.logMu.Unlock()
	s.log = nil
}

func (s *Server) record(r Request, status int) {
	s.logMu.Lock()
	defer s.logMu.Unlock()
	r.Status = status
	s.log = append(s.log, r)
}

// A response has an Object for a body, or a page of HTML, or nothing.
type response struct {
	status int
	body   any
}

func success(body Object) response { return response{http.StatusOK, body} }

func errorPage(status int) response {
	title := strconv.Itoa(status) + " " + http.StatusText(status)
	return response{status, "<html><head><title>" + title + "</title></head><body><h1>" + title + "</h1></body></html>"}
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	raw, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if err != nil {
		errorPage(http.StatusRequestEntityTooLarge).send(w, false)
		return
	}
	c := call{
		method: r.Method, path: r.URL.Path, query: r.URL.RawQuery, header: r.Header,
		body: parseJSON(raw), trace: "NB" + randomHex(16),
	}
	request := Request{Method: c.method, Path: c.path, Query: c.query, Body: asObject(c.body)}
	fault := s.nextFault(request)
	c.unreadable = fault == NotYetReadable
	if fault == ExpiredToken {
		s.credentials.tokens.Clear()
	}
	time.Sleep(s.options.Latency)

	var answer response
	if !fault.preventsRequest() {
		answer = s.answer(r, raw, c)
	}
	w.Header().Set("Date", s.clock().UTC().Format(http.TimeFormat))
	w.Header().Set("X-Starship-Traceid", c.trace)
	answer = fault.spoil(answer, w.Header(), c.trace)
	s.record(request, answer.status)
	switch fault {
	case Stall:
		<-r.Context().Done()
		panic(http.ErrAbortHandler)
	case DropBefore, DropAfter:
		panic(http.ErrAbortHandler)
	default:
		answer.send(w, fault == TruncatedBody)
	}
}

func (s *Server) answer(r *http.Request, raw []byte, c call) response {
	if len(r.RequestURI) > maxURL {
		return errorPage(http.StatusRequestURITooLong)
	}
	if c.path == tokenPath && c.method == http.MethodPost {
		return s.issueToken(raw)
	}
	if err := s.authenticate(r, raw); err != nil {
		return failure(err, c.trace)
	}
	defer s.account.enter()()
	return s.account.answer(c)
}

func (r response) send(w http.ResponseWriter, truncated bool) {
	var body []byte
	switch content := r.body.(type) {
	case string:
		w.Header().Set("Content-Type", "text/html")
		body = []byte(content)
	case Object:
		w.Header().Set("Content-Type", "application/json")
		if r.status == http.StatusUnauthorized && content["code"] != nil {
			w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		}
		body, _ = json.Marshal(content) // It holds only what JSON can.
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(r.status)
	if truncated {
		body = body[:len(body)/2]
	}
	_, _ = w.Write(body) // The client may have gone.
}
