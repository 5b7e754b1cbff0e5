package model

import (
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/rating"
)

// Achievements is how far a player or a visitor has come.
type Achievements struct {
	account.Progress
	// Beaten lists the computer's levels that lost a game or a match in which the player took no odds, weakest first.
	Beaten []game.Level
	// PuzzleRating is zero until a puzzle has been rated.
	PuzzleRating rating.Rating
}

// NextLevel is the one above the strongest that has been beaten. It is zero once the strongest of all has been.
func (a Achievements) NextLevel() game.Level {
	if len(a.Beaten) == 0 {
		return 1
	}
	return a.Beaten[len(a.Beaten)-1].Next()
}

// HasBeaten reports whether a level is among those Beaten.
func (a Achievements) HasBeaten(level game.Level) bool { return slices.Contains(a.Beaten, level) }
