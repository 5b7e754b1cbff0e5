package model

import (
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/handicap"
	"zarsiztavla/engine/review"
)

// Form is how a player has played in their latest reviewed games.
type Form struct {
	Games int
	// Tally has the Turns and the Slips of all those games.
	review.Tally
	// Themes counts the kinds of mistake among each game's worst turns. Unexplained lists those of them whose reason
	// has yet to be looked for.
	Themes      map[review.Theme]int
	Unexplained []Blunder
}

// leastGames is how many games it takes to tell a level by, and leastAlike how many mistakes make a habit.
const leastGames, leastAlike = 3, 2

// Level is the level of the computer that the player has played like. It is zero if there are too few games to tell.
func (f Form) Level() game.Level {
	if f.Games < leastGames {
		return 0
	}
	return handicap.PlaysLike(f.MeanSlip())
}

// Commonest returns the commonest kind of mistake, and how many mistakes have a reason. The kind is empty if no two
// are alike.
func (f Form) Commonest() (commonest review.Theme, explained int) {
	for _, theme := range review.Themes() {
		explained += f.Themes[theme]
		if f.Themes[theme] >= leastAlike && f.Themes[theme] > f.Themes[commonest] {
			commonest = theme
		}
	}
	return commonest, explained
}
