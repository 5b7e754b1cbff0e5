package main

import (
	"container/list"
	"net"
	"net/http"
	"sync"
)

// connectionsPerCore leaves room for a stream and a second connection for each watcher that a core can serve.
const connectionsPerCore = 10_000

// connectionBound bounds the open connections, and so their memory. Past the bound it closes the one that has gone
// longest without a request, so idle and silent connections cannot keep a new one out.
type connectionBound struct {
	most int
	lock sync.Mutex
	// open has each connection's place in idle, which is nil during a request.
	open map[net.Conn]*list.Element
	idle list.List
}

func newConnectionBound(most int) *connectionBound {
	return &connectionBound{most: most, open: map[net.Conn]*list.Element{}}
}

// note is an http.Server's ConnState.
func (c *connectionBound) note(conn net.Conn, state http.ConnState) {
	c.lock.Lock()
	defer c.lock.Unlock()
	place, known := c.open[conn]
	if place != nil {
		c.idle.Remove(place)
	}
	switch {
	case state == http.StateNew, known && state == http.StateIdle:
		c.open[conn] = c.idle.PushBack(conn)
	case known && state == http.StateActive:
		c.open[conn] = nil
	default:
		delete(c.open, conn)
	}
	if len(c.open) > c.most {
		oldest := c.idle.Remove(c.idle.Front()).(net.Conn) // There is one, since the newest is idle.
		delete(c.open, oldest)
		go oldest.Close() // With TLS it may wait to say goodbye.
	}
}
