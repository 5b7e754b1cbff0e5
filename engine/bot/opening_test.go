package bot

import (
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

func TestAtOddsTheComputerPreparesTwoNumbersThatItMayHold(t *testing.T) {
	for seed := range uint64(400) {
		odds := game.OddsBy(game.Seat(seed&1), 1+engine.Odds(seed>>1&3))
		terms := game.Terms{Ruleset: engine.Ruleset(seed >> 3 & 1), Odds: odds}
		g := Prepare(terms.NewGame(game.Match{Games: int(seed >> 4 & 1)}), seed)
		first, second, own := g.Secret[game.Accepter], g.AfterTie[game.Accepter], odds.Of(game.Accepter)
		if first == second || !own.Allows(first) || !own.Allows(second) {
			t.Fatalf("%v and %v on the terms %+v", first, second, terms)
		}
		if terms.Ruleset == engine.Classic && first == 2 {
			t.Fatalf("at %+v it picks 2, which hands the starter a score of two thirds", odds)
		}
	}
}
