// Package pubsub knows who is listening and to what, and wakes them.
package pubsub

import (
	"maps"
	"sync"
)

// Hub wakes listeners by key. The zero Hub is ready to use.
type Hub[K comparable] struct {
	mu        sync.Mutex
	listeners map[K]map[chan struct{}]struct{}
	crowds    map[K]*crowd
	closed    bool
	// held is locked while no watcher is to be woken.
	held sync.RWMutex
}

// Listen returns a channel that receives after each Wake of any key, and is closed
// when the hub is. Wake-ups that come faster than they are taken merge into one.
// The caller must call stop.
func (h *Hub[K]) Listen(keys ...K) (woken <-chan struct{}, stop func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	listener := h.add(keys)
	return listener, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.remove(listener, keys)
	}
}

func (h *Hub[K]) add(keys []K) chan struct{} {
	listener := make(chan struct{}, 1)
	if h.closed {
		close(listener)
		return listener
	}
	if h.listeners == nil {
		h.listeners, h.crowds = map[K]map[chan struct{}]struct{}{}, map[K]*crowd{}
	}
	for _, key := range keys {
		if h.listeners[key] == nil {
			h.listeners[key] = map[chan struct{}]struct{}{}
		}
		h.listeners[key][listener] = struct{}{}
	}
	return listener
}

func (h *Hub[K]) remove(listener chan struct{}, keys []K) {
	for _, key := range keys {
		delete(h.listeners[key], listener)
		if len(h.listeners[key]) == 0 {
			delete(h.listeners, key)
		}
	}
}

// Listeners counts those who listen to key, and not those who watch it.
func (h *Hub[K]) Listeners(key K) int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.listeners[key])
}

// Wake wakes everyone who listens to key at once, and those who watch it in their turn. It never blocks.
func (h *Hub[K]) Wake(key K) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for listener := range h.listeners[key] {
		signal(listener)
	}
	if c := h.crowds[key]; c != nil {
		h.stir(c)
	}
}

func signal(listener chan struct{}) {
	select {
	case listener <- struct{}{}:
	default:
	}
}

// Close closes every listener's channel. Later listeners get a channel that is already closed.
func (h *Hub[K]) Close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	all := map[chan struct{}]struct{}{}
	for _, group := range h.listeners {
		maps.Copy(all, group)
	}
	for _, c := range h.crowds {
		for _, w := range c.watchers {
			all[w.listener] = struct{}{}
		}
	}
	for listener := range all {
		close(listener)
	}
	h.listeners, h.crowds, h.closed = nil, nil, true
}
