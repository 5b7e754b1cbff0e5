// Package presence records which players are online. It is kept only in memory.
//
// Only a request shows that a player is there, be it a page's or a program's. An event stream says which
// game they are looking at, and no more, since it can outlive its connection by minutes.
package presence

import (
	"maps"
	"sync"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
)

const (
	// recent is how long a player counts as online after their last request. A visible page makes requests more often than
	// this.
	recent = time.Minute
	// outage is how long all players must be silent at once for that to count as the site's fault and not theirs.
	outage = 30 * time.Second
)

// Register knows when each player was last heard, and which games they have in sight.
type Register struct {
	lock    sync.Mutex
	heard   map[account.ID]time.Time
	streams map[model.Watcher]int
	// latest is when anyone was last heard.
	latest time.Time
	// since is when the site started, or when the last outage ended.
	since time.Time
	// swept is when the players who had left were last forgotten.
	swept time.Time
}

// New is the register of a site that has just started.
func New(now time.Time) *Register {
	return &Register{heard: map[account.ID]time.Time{}, streams: map[model.Watcher]int{}, since: now}
}

// Hear notes a player's request.
func (r *Register) Hear(player account.ID, now time.Time) {
	r.lock.Lock()
	defer r.lock.Unlock()
	if now.Sub(r.swept) > recent {
		r.swept = now
		maps.DeleteFunc(r.heard, func(_ account.ID, at time.Time) bool { return now.Sub(at) > recent })
	}
	if now.Sub(r.latest) > outage {
		r.since = now
	}
	r.heard[player], r.latest = now, now
}

// SilentSince is when a player was last heard, but no earlier than the site's start or the end of the last outage.
// A player who has been silent for over a minute may be reported as silent for longer.
func (r *Register) SilentSince(player account.ID) time.Time {
	r.lock.Lock()
	defer r.lock.Unlock()
	if at := r.heard[player]; at.After(r.since) {
		return at
	}
	return r.since
}

// Online reports whether a player has been heard within a minute.
func (r *Register) Online(player account.ID, now time.Time) bool {
	r.lock.Lock()
	defer r.lock.Unlock()
	return r.online(player, now)
}

func (r *Register) online(player account.ID, now time.Time) bool {
	return now.Sub(r.heard[player]) <= recent
}

// OthersOnline counts the players who are Online, but for one.
func (r *Register) OthersOnline(except account.ID, now time.Time) (count int) {
	r.lock.Lock()
	defer r.lock.Unlock()
	for player := range r.heard {
		if player != except && r.online(player, now) {
			count++
		}
	}
	return count
}

// Everyone lists the players who are Online, in no order.
func (r *Register) Everyone(now time.Time) (online []account.ID) {
	r.lock.Lock()
	defer r.lock.Unlock()
	for player := range r.heard {
		if r.online(player, now) {
			online = append(online, player)
		}
	}
	return online
}

// Watch counts a player's stream for a game until leave is called. It calls changed when their first such
// stream opens, and when their last one closes.
func (r *Register) Watch(who model.Watcher, changed func()) (leave func()) {
	if r.addStreams(who, 1) == 1 {
		changed()
	}
	return func() {
		if r.addStreams(who, -1) == 0 {
			changed()
		}
	}
}

func (r *Register) addStreams(who model.Watcher, n int) int {
	r.lock.Lock()
	defer r.lock.Unlock()
	r.streams[who] += n
	if r.streams[who] == 0 {
		delete(r.streams, who)
	}
	return r.streams[who]
}

// Watching reports whether a player is Online, and has a game in sight.
func (r *Register) Watching(who model.Watcher, now time.Time) bool {
	r.lock.Lock()
	defer r.lock.Unlock()
	return r.streams[who] > 0 && r.online(who.Player, now)
}
