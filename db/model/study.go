package model

import (
	"zarsiztavla/db/account"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/rating"
)

// OpeningPlies is how many turns at the start of each public game are counted in the explorer.
const OpeningPlies = 12

// Continuation is a turn that public games have played, and how they came out for its player.
type Continuation struct {
	Turn                engine.Turn
	Wins, Draws, Losses int
}

// Games is the number of games in which the turn was played.
func (c Continuation) Games() int { return c.Wins + c.Draws + c.Losses }

// DueReview is a review that waits. Player is the one whose share of the engine's time it uses.
type DueReview struct {
	ID     game.ID
	Player account.ID
	// Opened is set while someone is looking at it.
	Opened bool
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

// Blunder names a turn that a player got badly wrong, by its game and its number.
type Blunder struct {
	Game game.ID
	Ply  int
}
