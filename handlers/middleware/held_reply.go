package middleware

import (
	"bytes"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
)

// heldReply keeps a reply until its request has given up its slot, so that a slow reader holds none.
type heldReply struct {
	http.ResponseWriter
	visit    *visit
	response *echo.Response
	// body is nil until the first write, since a pooled buffer may be large and thousands of requests may be waiting.
	body *bytes.Buffer
	// err is the first failure to send.
	err error
}

func holdReply(v *visit) *heldReply {
	response := v.c.Response()
	held := &heldReply{ResponseWriter: response.Writer, visit: v, response: response}
	response.Writer = held
	return held
}

func (h *heldReply) Write(part []byte) (int, error) {
	if h.err != nil {
		return 0, h.err
	}
	if h.body == nil {
		h.body = templ.GetBuffer()
	}
	return h.body.Write(part)
}

// Flush sends a part of a long reply, which then waits its turn again.
func (h *heldReply) Flush() { h.visit.pass.Aside(h.send) }

// Unwrap lets an http.ResponseController set the connection's deadlines.
func (h *heldReply) Unwrap() http.ResponseWriter { return h.ResponseWriter }

func (h *heldReply) send() {
	if h.err == nil && h.body != nil {
		_, h.err = h.body.WriteTo(h.ResponseWriter)
	}
}

// release sends the rest of the reply. A failure means that nobody is left to tell.
func (h *heldReply) release() {
	pass := h.visit.pass
	pass.End()
	h.response.Writer = h.ResponseWriter
	if h.body == nil {
		return
	}
	if h.body.Len() > requestBytes {
		pass.Grow(h.body.Len())
	}
	h.send()
	templ.ReleaseBuffer(h.body)
}
