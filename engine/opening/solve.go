package opening

import (
	"slices"

	"zarsiztavla/engine"
)

const numbers = int(engine.MaxNumber)

// pickGame is a payoff matrix. It holds the challenger's score, indexed by the challenger's pick
// and then the accepter's. Numbers count from 0.
type pickGame [numbers][numbers]float64

// noTie is the tied number in the first round.
const noTie = -1

// Solve finds the best way to pick, as a game of two secret choices.
func (s Scores) Solve() Theory { return s.solveAt([2]engine.Odds{}) }

// solveAt is Solve when the challenger and the accepter have given up those odds.
func (s Scores) solveAt(odds [2]engine.Odds) Theory {
	t := Theory{Starter: s}
	for tied := range numbers {
		t.AfterTie[tied] = s.game(func(again int) float64 { return 1 - s[min(again, tied)] }).solve(tied, odds)
	}
	t.First = s.game(func(tied int) float64 { return t.AfterTie[tied].Score }).solve(noTie, odds)
	return t
}

// game builds the payoff matrix of one round. tie gives the challenger's score after a tie on a number.
func (s Scores) game(tie func(int) float64) (game pickGame) {
	for own := range numbers {
		for other := range numbers {
			switch {
			case own > other:
				game[own][other] = s[other]
			case own < other:
				game[own][other] = 1 - s[own]
			default:
				game[own][other] = tie(own)
			}
		}
	}
	return game
}

// solve is fictitious play: each side in turn picks its best answer to all that
// the other has picked so far.
func (g pickGame) solve(barred int, odds [2]engine.Odds) (best Round) {
	const rounds = 20_000
	var totals [2][numbers]float64
	for seat := range 2 {
		for pick := range numbers {
			if pick == barred || !odds[seat].Allows(engine.Number(pick+1)) {
				totals[seat][pick] = -2 * rounds
			}
		}
	}
	for range rounds {
		for seat := range 2 {
			pick := slices.Index(totals[seat][:], slices.Max(totals[seat][:]))
			best.Mixes[seat][pick] += 1.0 / rounds
			for answer := range numbers {
				totals[1-seat][answer] += [2]float64{1 - g[pick][answer], g[answer][pick]}[seat]
			}
		}
	}
	best.Score = slices.Max(totals[0][:]) / rounds
	return best
}
