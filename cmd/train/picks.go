package main

import (
	"fmt"
	"io"
	"slices"
)

// mix is how often a player picks each number, from 1 up.
type mix [numbers]float64

// pickGame has the challenger's score for each pick of the challenger's, then
// the accepter's. Numbers count from 0.
type pickGame [numbers][numbers]float64

// noTie is the tied number in the first round.
const noTie = -1

// bestPicks solves a round of the opening pick, given the starter's score
// against each number. It returns each seat's mix and the challenger's score.
func bestPicks(starter [numbers]float64, tied int) (mixes [2]mix, score float64) {
	var game pickGame
	for own := range numbers {
		for other := range numbers {
			switch {
			case own > other:
				game[own][other] = starter[other]
			case own < other:
				game[own][other] = 1 - starter[own]
			case tied != noTie:
				game[own][other] = 1 - starter[min(own, tied)]
			default:
				_, game[own][other] = bestPicks(starter, own)
			}
		}
	}
	return game.solve(tied)
}

// solve is fictitious play: each side in turn picks its best answer to all that
// the other has picked so far.
func (g pickGame) solve(barred int) (mixes [2]mix, score float64) {
	const rounds = 200_000
	var totals [2][numbers]float64
	if barred != noTie {
		totals[0][barred], totals[1][barred] = -2*rounds, -2*rounds
	}
	for range rounds {
		for seat := range 2 {
			pick := slices.Index(totals[seat][:], slices.Max(totals[seat][:]))
			mixes[seat][pick] += 1.0 / rounds
			for answer := range numbers {
				totals[1-seat][answer] += [2]float64{1 - g[pick][answer], g[answer][pick]}[seat]
			}
		}
	}
	return mixes, slices.Max(totals[0][:]) / rounds
}

func writePicks(out io.Writer, starter [numbers]float64) {
	fmt.Fprintln(out, "The best way to pick, as the share of picks for each number:")
	for tied := noTie; tied < numbers; tied++ {
		round := "at first:        "
		if tied != noTie {
			round = fmt.Sprintf("after a tie on %d:", tied+1)
		}
		mixes, score := bestPicks(starter, tied)
		fmt.Fprintf(out, "  %s challenger %.2f, accepter %.2f; the challenger scores %.1f %%\n", round, mixes[0], mixes[1], 100*score)
	}
}
