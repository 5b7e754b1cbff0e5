package model

import (
	"zarsiztavla/db/account"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/rating"
)

// OpeningPlies is how many first turns of a public game the explorer has.
const OpeningPlies = 12

// Continuation is a turn that public games have played, and how they came out for its player.
type Continuation struct {
	Turn                engine.Turn
	Wins, Draws, Losses int
}

// Games counts them.
func (c Continuation) Games() int { return c.Wins + c.Draws + c.Losses }

// DueReview is one that waits, and whose share of the engine it takes.
type DueReview struct {
	ID     game.ID
	Player account.ID
}

// PuzzleProgress is how a player stands with the puzzles, and with one of them.
type PuzzleProgress struct {
	Rating, Puzzle rating.Rating
	// Streak counts the latest puzzles in a row that were solved at the first try.
	Streak, BestStreak int
	// Gain is what the first try at this one added to the rating, if it has been Tried.
	Tried bool
	Gain  int
}

// Blunder is a player's own, as the count of turns after it.
type Blunder struct {
	Game game.ID
	Ply  int
}
