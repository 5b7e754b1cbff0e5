package model

import (
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/record"
	"zarsiztavla/engine/review"
)

// HistoryFilter picks out some of a player's finished games. The zero value takes all.
type HistoryFilter struct {
	Opponent OpponentSearch
	Standing game.SeatStatus
	Rated    *bool
	// The games ended from Since and before Until, where those are set.
	Since, Until time.Time
}

// Replay is a game to step through: one of the site's own, or an import.
type Replay struct {
	record.Game
	ID       game.ID
	Imported bool
	// Own tells whether the viewer is the first player, and the second. Of an
	// import, both are set for the one who brought it.
	Own [2]bool
	// Automatic holds the numbers of the turns that the site played.
	Automatic []int
	// Playing is set while the game goes on, and it then has no Review.
	Playing bool
	// Review is as much of it as is done. Opened is about when someone last looked for it, or zero.
	Review review.Review
	Opened time.Time
	// Outdated is set if the Review is an earlier engine's.
	Outdated bool
	// Match lists the games of its match that the viewer may see, in order. It is empty for a single game.
	Match []ReplayedGame
}

// ReplayedGame is a game of a match, as the replay of another lists it.
type ReplayedGame struct {
	ID game.ID
	// Names, and the Score before the game, have its first player first.
	Names   [2]string
	Score   game.Score
	Result  record.Result
	Playing bool
}

// Reviewed reports whether there are turns, and each has its verdict.
func (r Replay) Reviewed() bool { return len(r.Turns) > 0 && len(r.Review) == len(r.Turns) }

// Reviewing reports whether verdicts are still to come.
func (r Replay) Reviewing() bool { return !r.Playing && len(r.Review) < len(r.Turns) }

// ProtectedGame is a game in play between the viewer and another person, which fair play protects.
// The zero value stands for a game that is not the viewer's, and so is not named.
type ProtectedGame struct {
	Game game.ID
	Name account.Name
}

// Import is an imported game, as a list shows it.
type Import struct {
	ID     game.ID
	Names  [2]string
	Result record.Result
	Ply    int
	Final  engine.Position
	Added  time.Time
	// Terms have the first player as the Challenger.
	Terms game.Terms
	// Score is that of its match before the game.
	Score game.Score
}
