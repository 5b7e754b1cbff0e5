package main

import (
	"errors"
	"io"
	"net"
	"net/http"
	"testing"
)

func TestAConnectionPastTheBoundClosesTheLongestIdleOne(t *testing.T) {
	t.Parallel()
	bound := newConnectionBound(3)
	connect := func(states ...http.ConnState) (client, server net.Conn) {
		client, server = net.Pipe()
		for _, state := range append([]http.ConnState{http.StateNew}, states...) {
			bound.note(server, state)
		}
		return client, server
	}
	_, streaming := connect(http.StateActive)
	connect(http.StateActive, http.StateClosed)
	idle, evicted := connect(http.StateActive, http.StateIdle)
	_, silent := connect()
	_, newest := connect()
	if _, err := idle.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		t.Errorf("the idle connection gives %v", err)
	}
	bound.note(evicted, http.StateActive) // Its request may have crossed with the closing.
	for _, conn := range []net.Conn{streaming, silent, newest} {
		if _, open := bound.open[conn]; !open || len(bound.open) != 3 {
			t.Errorf("a connection is open: %v, of %d", open, len(bound.open))
		}
	}
}
