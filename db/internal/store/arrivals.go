package store

import (
	"slices"
	"sync"
	"time"

	"zarsiztavla/engine/game"
)

// arrivals has, for each game, the times of the actions that have come and are yet to be stored or refused.
type arrivals struct {
	lock   sync.Mutex
	byGame map[game.ID][]time.Time
}

// Arrive notes that an action in a game has come. Until done is called, no clock of that game is taken to have run
// out later than this. The time is read under the lock, so an action that a write has not seen arrived after it began.
func (d *DB) Arrive(id game.ID) (at time.Time, done func()) {
	a := &d.arrivals
	a.lock.Lock()
	defer a.lock.Unlock()
	if a.byGame == nil {
		a.byGame = map[game.ID][]time.Time{}
	}
	at = time.UnixMilli(d.Now().UnixMilli())
	a.byGame[id] = append(a.byGame[id], at)
	return at, func() {
		a.lock.Lock()
		defer a.lock.Unlock()
		i := slices.Index(a.byGame[id], at)
		if a.byGame[id] = slices.Delete(a.byGame[id], i, i+1); len(a.byGame[id]) == 0 {
			delete(a.byGame, id)
		}
	}
}

// ClockTime is the time by which a game's clocks are judged: the write's own, or that of an earlier action
// that is still waiting.
func (t *Tx) ClockTime(id game.ID) time.Time {
	t.arrivals.lock.Lock()
	defer t.arrivals.lock.Unlock()
	return slices.MinFunc(append([]time.Time{t.Time()}, t.arrivals.byGame[id]...), time.Time.Compare)
}
