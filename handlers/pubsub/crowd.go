package pubsub

import (
	"slices"
	"time"
)

const (
	// A sweep wakes a crowd's watchers one after another, a gap apart, or closer if it would otherwise take longer
	// than longestSweep. That leaves a page time to fetch the news and still be under 3 seconds behind.
	gap, longestSweep = 2 * time.Millisecond, 2 * time.Second
	// shortestPause is the least time from the start of a sweep to the start of the next.
	shortestPause = time.Second
	// step is the shortest time that a sweep sleeps for.
	step = 5 * time.Millisecond
)

// crowd is those who watch one key. The hub's lock guards it.
type crowd struct {
	// watchers stay in the order in which they came, so that each is woken at about the same point of every sweep.
	watchers []*watcher
	// news counts the key's wake-ups.
	news     int
	sweeping bool
}

type watcher struct {
	listener chan struct{}
	// told is the crowd's news when the watcher was last woken.
	told int
}

// Watch is Listen for someone who only looks on at a key, and may have keys of their own besides. However often the
// watched key is woken, they are woken for it about once a second at most, and not at the same moment as the others.
func (h *Hub[K]) Watch(watched K, own ...K) (woken <-chan struct{}, stop func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	listener := h.add(own)
	if h.closed {
		return listener, func() {}
	}
	if h.crowds[watched] == nil {
		h.crowds[watched] = &crowd{}
	}
	c := h.crowds[watched]
	w := &watcher{listener, c.news}
	c.watchers = append(c.watchers, w)
	return listener, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.remove(listener, own)
		c.watchers = slices.DeleteFunc(c.watchers, func(other *watcher) bool { return other == w })
		if len(c.watchers) == 0 && h.crowds[watched] == c {
			delete(h.crowds, watched)
		}
	}
}

// stir notes that there is news for a crowd. The time that it takes does not depend on the crowd's size.
func (h *Hub[K]) stir(c *crowd) {
	c.news++
	if !c.sweeping {
		c.sweeping = true
		go h.sweep(c)
	}
}

// sweep goes through a crowd again and again, until all of it has been told the latest news.
func (h *Hub[K]) sweep(c *crowd) {
	for watchers := h.toSweep(c); watchers != nil; watchers = h.toSweep(c) {
		start, size := time.Now(), time.Duration(len(watchers))
		length := min(size*gap, longestSweep)
		for i, w := range watchers {
			time.Sleep(time.Until(start.Add((length * time.Duration(i) / size).Truncate(step))))
			h.tell(c, w)
		}
		time.Sleep(time.Until(start.Add(shortestPause)))
	}
}

// toSweep lists the whole crowd if any of it is behind. Otherwise it ends the sweeping.
func (h *Hub[K]) toSweep(c *crowd) []*watcher {
	h.mu.Lock()
	defer h.mu.Unlock()
	c.sweeping = !h.closed && slices.ContainsFunc(c.watchers, func(w *watcher) bool { return w.told != c.news })
	if !c.sweeping {
		return nil
	}
	return slices.Clone(c.watchers)
}

// HoldWatchers runs some brief work, during which only those who listen are woken. The sweeps then catch up.
func (h *Hub[K]) HoldWatchers(work func()) {
	h.held.Lock()
	defer h.held.Unlock()
	work()
}

func (h *Hub[K]) tell(c *crowd, w *watcher) {
	h.held.RLock()
	defer h.held.RUnlock()
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.closed && w.told != c.news {
		w.told = c.news
		signal(w.listener)
	}
}
