package school

import (
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

// Drill is a position that the learner is to win against the computer.
type Drill struct {
	ID       ID
	Level    game.Level
	position string
}

// Position is where the learner is to move.
func (d Drill) Position() engine.Position { return must(engine.ParsePosition(d.position)) }

// Terms are those of the drill's game, in which the learner is the Challenger.
func (d Drill) Terms() game.Terms { return game.TermsFrom(d.Position(), game.Challenger, Ruleset) }

// DrilledIn finds the chapter whose drill a game is, for the player who looks at it. A game counts however it was
// begun, if it has the drill's position, side and rules, no odds, and a computer at least as strong.
func DrilledIn(g game.Snapshot) (_ Chapter, found bool) {
	if !g.FromPosition() || g.Viewer != g.Setup.First || g.Ruleset != Ruleset || g.Odds.Size != 0 {
		return Chapter{}, false
	}
	strength := func(level game.Level) int { return slices.Index(game.Levels(), level) } // a person's is -1
	for _, c := range chapters {
		if c.Drill.Position() == g.Setup.Position && strength(g.Levels[g.Viewer.Other()]) >= strength(c.Drill.Level) {
			return c, true
		}
	}
	return Chapter{}, false
}
