package live

import "sync"

// Presence counts the open streams for each key. The zero Presence is ready to use.
type Presence[K comparable] struct {
	mu      sync.Mutex
	streams map[K]int
}

// Enter makes key present until leave is called. It calls changed whenever that
// makes a difference to Here.
func (p *Presence[K]) Enter(key K, changed func()) (leave func()) {
	if p.add(key, 1) == 1 {
		changed()
	}
	return func() {
		if p.add(key, -1) == 0 {
			changed()
		}
	}
}

func (p *Presence[K]) add(key K, n int) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.streams == nil {
		p.streams = map[K]int{}
	}
	p.streams[key] += n
	if p.streams[key] == 0 {
		delete(p.streams, key)
	}
	return p.streams[key]
}

// Here reports whether key is present.
func (p *Presence[K]) Here(key K) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.streams[key] > 0
}
