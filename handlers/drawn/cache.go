// Package drawn does once what all who watch a thing would each need done: loading it, drawing it and compressing it.
//
// Nothing of one viewer's can get into what is shared. The function that makes it is fixed when the site starts, and
// is given only a Key and a context that descends from no request.
package drawn

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// Cache keeps the latest revision of each thing. When it is full, it drops what was used longest ago.
type Cache struct {
	mu sync.Mutex
	// entries has slots for keys, whose types differ with the kind of thing.
	entries    *simplelru.LRU[any, entry]
	size, most int
}

type entry struct {
	revision string
	value    any
	size     int
}

// overhead is about what an entry takes besides its value.
const overhead = 400

// NewCache is a cache of at most that many bytes.
func NewCache(bytes int) *Cache {
	c := &Cache{most: bytes}
	// Only a length below 1 is an error.
	c.entries, _ = simplelru.NewLRU(math.MaxInt, func(_ any, e entry) { c.size -= e.size })
	return c
}

func (c *Cache) find(slot any, revision string) (value any, found bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e, found := c.entries.Get(slot)
	return e.value, found && e.revision == revision
}

func (c *Cache) keep(slot any, e entry) {
	e.size += overhead
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Remove(slot)
	if e.size > c.most {
		return
	}
	c.entries.Add(slot, e)
	c.size += e.size
	for c.size > c.most {
		c.entries.RemoveOldest()
	}
}
