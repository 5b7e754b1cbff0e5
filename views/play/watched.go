package play

import (
	"strings"
	"time"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/views/ui"
)

// Watched is a game as all its spectators see it, with its version worked out once for them all.
type Watched struct {
	model   Model
	whole   bool
	version string
}

// NewWatched takes a spectator's snapshot. whole is as for Game.
func NewWatched(g game.Snapshot, whole bool) *Watched {
	s := New(model.GamePage{Snapshot: g}, Form{}, time.Time{})
	return &Watched{s, whole, s.version()}
}

// Snapshot is the game.
func (w *Watched) Snapshot() game.Snapshot { return w.model.Snapshot }

// IsCurrent reports whether a reader who has seen some version of the page needs no more than its parts.
func (w *Watched) IsCurrent(seen string) bool { return strings.HasPrefix(seen, w.version+".") }

// Page is the game's page at some moment.
func (w *Watched) Page(now time.Time) ui.Page {
	s := w.model
	s.Now = now
	return s.page(w.version, w.whole)
}
