// Package sightings remembers, in memory, who has lately made a request.
package sightings

import (
	"maps"
	"slices"
	"sync"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
)

const (
	// Recent is how long ago a player may have been seen, and still be online. A page in sight asks for news more often.
	Recent = time.Minute
	// hush is a silence of all players at once, which is more likely the site's fault than theirs.
	hush = 30 * time.Second
)

// Log holds the latest sighting of each player, on the site and in each game. The zero Log is ready to use.
type Log struct {
	lock sync.Mutex
	// seen has no Game in the key for the site as a whole.
	seen map[club.Watcher]time.Time
	// latest is the latest of all sightings, and since the first after a hush.
	latest, since, swept time.Time
}

// Note records a sighting.
func (l *Log) Note(who club.Watcher, now time.Time) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.seen == nil {
		l.seen = map[club.Watcher]time.Time{}
	}
	if now.Sub(l.swept) > Recent {
		l.swept = now
		maps.DeleteFunc(l.seen, func(_ club.Watcher, at time.Time) bool { return now.Sub(at) > Recent })
	}
	if now.Sub(l.latest) > hush {
		l.since = now
	}
	l.seen[who], l.latest = now, now
}

// SilentSince is when a player was last seen in a game, or else since when they could have been.
// Beyond Recent it is not exact.
func (l *Log) SilentSince(who club.Watcher) time.Time {
	l.lock.Lock()
	defer l.lock.Unlock()
	return slices.MaxFunc([]time.Time{l.seen[who], l.since}, time.Time.Compare)
}

// Online reports whether a player has been seen recently.
func (l *Log) Online(player account.ID, now time.Time) bool {
	l.lock.Lock()
	defer l.lock.Unlock()
	return now.Sub(l.seen[club.Watcher{Player: player}]) <= Recent
}

// About counts the players who are Online, but for one.
func (l *Log) About(except account.ID, now time.Time) (count int) {
	l.lock.Lock()
	defer l.lock.Unlock()
	for who, at := range l.seen {
		if who.Game == "" && who.Player != except && now.Sub(at) <= Recent {
			count++
		}
	}
	return count
}
