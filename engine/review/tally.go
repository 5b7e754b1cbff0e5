package review

import (
	"cmp"
	"math"
	"slices"

	"zarsiztavla/engine"
)

// Tally sums up one player's turns, in a game or in several.
type Tally struct {
	// Turns counts those that could have gone wrong, and Slips adds up their Slip, with at most maxSlip for each.
	Turns int
	Slips float64
	Marks map[Mark]int
	// NumberShare is the part of the marked turns' loss that lay in the number.
	NumberShare float64
}

// maxSlip keeps one turn from outweighing the rest of a game.
const maxSlip = 1.0

// Tally sums up the turns of the first player (0) or the second (1).
func (r Review) Tally(player int) Tally {
	t := Tally{Marks: map[Mark]int{}}
	var marked float64
	for ply := player; ply < len(r); ply += 2 {
		v := r[ply]
		if v.Mark() == Sound && (v.Choice != Open || v.Before() <= Hopeless) {
			continue
		}
		t.Turns, t.Slips = t.Turns+1, t.Slips+min(v.Slip(), maxSlip)
		t.Marks[v.Mark()]++
		if v.Mark() != Sound {
			marked += v.Loss
			t.NumberShare += (v.NumberLoss - t.NumberShare*v.Loss) / marked
		}
	}
	return t
}

// MeanSlip is what a turn lost on average, in log-odds.
func (t Tally) MeanSlip() float64 { return t.Slips / float64(max(t.Turns, 1)) }

// Accuracy is 1 for faultless play, and halves with each 0.25 of the MeanSlip. It means nothing if there are no Turns.
func (t Tally) Accuracy() float64 { return math.Exp2(-t.MeanSlip() / 0.25) }

// Worst lists the plies of a player's marked turns, beginning with the one that lost the most.
func (r Review) Worst(player int) (plies []int) {
	for ply := player; ply < len(r); ply += 2 {
		if r[ply].Mark() != Sound {
			plies = append(plies, ply)
		}
	}
	r.sortByLoss(plies)
	return plies
}

// Moments lists, in the order of play, the plies of up to three marked turns that decided the game. They are the
// loser's worst, and the winner's only if the loser has too few. result is the first player's.
func (r Review) Moments(result engine.Result) []int {
	const most = 3
	first, second := r.Worst(0), r.Worst(1)
	if result == engine.Win {
		first, second = second, first
	}
	plies := slices.Concat(first, second)
	if result == engine.Draw {
		r.sortByLoss(plies)
	}
	return slices.Sorted(slices.Values(plies[:min(len(plies), most)]))
}

func (r Review) sortByLoss(plies []int) {
	slices.SortFunc(plies, func(a, b int) int { return cmp.Or(cmp.Compare(r[b].Loss, r[a].Loss), cmp.Compare(a, b)) })
}
