package opening

import (
	"sync"

	"zarsiztavla/engine"
)

type oddsGame struct {
	rules engine.Ruleset
	odds  [2]engine.Odds
}

// solvedAtOdds keeps each theory once it has been asked for, since solving takes some milliseconds.
var solvedAtOdds = struct {
	sync.Mutex
	theories map[oddsGame]Theory
}{theories: map[oddsGame]Theory{}}

// AtOdds returns the theory for a pick in which the challenger and the accepter have given up those odds. It goes by
// the scores of even games, and knows only which numbers each side may pick.
func AtOdds(rules engine.Ruleset, odds [2]engine.Odds) Theory {
	if odds == ([2]engine.Odds{}) {
		return Of(rules)
	}
	solvedAtOdds.Lock()
	defer solvedAtOdds.Unlock()
	theory, known := solvedAtOdds.theories[oddsGame{rules, odds}]
	if !known {
		theory = Of(rules).Starter.solveAt(odds)
		solvedAtOdds.theories[oddsGame{rules, odds}] = theory
	}
	return theory
}
