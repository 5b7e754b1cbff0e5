package bot

import (
	"math/rand/v2"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/opening"
)

// soundPicks are the good opening numbers in a Classic game, according to docs/game.md. The
// differences between them are too small to measure, so each is picked equally often.
var soundPicks = [...]engine.Number{1, 4, 5}

// Picks draws the computer's secret opening number, and the one for after a tie.
func Picks(random *rand.Rand) (first, second engine.Number) {
	order := random.Perm(len(soundPicks))
	return soundPicks[order[0]], soundPicks[order[1]]
}

// Prepare makes the computer's picks in a new game. Under Tournament rules, and at odds, it draws them
// from the best mixed strategy.
func Prepare(g game.Game, seed uint64) game.Game {
	random := rand.New(rand.NewPCG(seed, 0))
	if g.Ruleset == engine.Classic && g.Odds.Size == 0 {
		return g.Prepared(Picks(random))
	}
	// In a match, the two take turns at being the accepter.
	role := 1 - g.Before.Games%2
	var odds [2]engine.Odds
	odds[role], odds[1-role] = g.Odds.Of(game.Accepter), g.Odds.Of(game.Challenger)
	theory := opening.AtOdds(g.Ruleset, odds)
	first := theory.First.Mixes[role].Draw(random)
	return g.Prepared(first, theory.AfterTie[first-1].Mixes[role].Draw(random))
}
