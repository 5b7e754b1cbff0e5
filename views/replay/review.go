package replay

import (
	"slices"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/review"
)

// withholds reports whether the reader may not have the verdict on the turn after so many.
func (s Step) withholds(ply int) bool {
	_, withheld := s.Rivals[ply]
	return withheld
}

// withheldTurns is how many turns one game keeps out of the review.
type withheldTurns struct {
	rival model.ProtectedGame
	turns int
}

// withheldByGame counts the withheld turns for each game that is a cause, the earliest first.
func (r Model) withheldByGame() (causes []withheldTurns) {
	for ply := range r.Turns {
		rival, withheld := r.Rivals[ply]
		if !withheld {
			continue
		}
		if i := slices.IndexFunc(causes, func(c withheldTurns) bool { return c.rival == rival }); i >= 0 {
			causes[i].turns++
		} else {
			causes = append(causes, withheldTurns{rival, 1})
		}
	}
	return causes
}

// worstTurn returns the number, counted from 1, of the marked turn by which a player lost the most. They must have one.
func (r Model) worstTurn(player int) int { return r.Review.Worst(player)[0] + 1 }

// verdict is the verdict on the turn that led to this step, if the reader can have it.
func (r Model) verdict() (v review.Verdict, known bool) {
	if r.Ply == 0 || r.Ply > len(r.Review) || r.Withheld {
		return v, false
	}
	return r.Review[r.Ply-1], true
}

// nextSlip returns the number, counted from 1, of a player's first marked turn from that ply on. It is zero if there is
// none.
func (r Model) nextSlip(player, from int) int {
	for ply := from; ply < len(r.Review); ply++ {
		if ply%2 == player && r.Review[ply].Mark() != review.Sound {
			return ply + 1
		}
	}
	return 0
}

// nextMarked returns the number of the next marked turn after this step, or zero. For one of the game's players it
// is their own.
func (r Model) nextMarked() int {
	for ply := r.Ply; ply < len(r.Review); ply++ {
		if r.Review[ply].Mark() != review.Sound && (r.Own[ply%2] || !r.Own[r.light]) {
			return ply + 1
		}
	}
	return 0
}
