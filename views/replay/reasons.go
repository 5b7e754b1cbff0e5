package replay

import (
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/record"
	"zarsiztavla/engine/review"
	"zarsiztavla/views/board"
	"zarsiztavla/views/why"
)

// shownReview is the review without the verdicts that are withheld.
func (s Step) shownReview() review.Review {
	shown := slices.Clone(s.Review)
	for ply := range shown {
		if s.withholds(ply) {
			shown[ply] = review.Verdict{} // which has no mark, and counts for nothing
		}
	}
	return shown
}

var firstPlayersResult = map[record.Result]engine.Result{record.FirstWins: engine.Win, record.SecondWins: engine.Loss}

// moments lists the turns that decided the game, each by the number of turns before it.
func (s Step) moments() []int {
	if !s.Reviewed() {
		return nil
	}
	return s.shownReview().Moments(firstPlayersResult[s.Result])
}

// ToExplain lists the turns whose explanations the step shows, each by the number of turns before it. An earlier
// engine's review has none, since they could contradict it.
func (s Step) ToExplain() []int {
	switch {
	case s.Outdated || s.Withheld || s.Ply > len(s.Review):
		return nil
	case s.Ply == 0:
		return s.moments()
	case s.Review[s.Ply-1].Mark() != review.Sound:
		return []int{s.Ply - 1}
	default:
		return nil
	}
}

// unexplained reports whether the page has yet to ask for an explanation that it shows.
func (s Step) unexplained() bool { return !s.EngineBusy && len(s.Explanations) < len(s.ToExplain()) }

// explanation is that of the marked turn after so many. Until it has been worked out, its lines have one turn each.
func (r Model) explanation(ply int) why.Model {
	e, known := r.Explanations[ply]
	if !known {
		e = review.Explanation{Line: r.Turns[ply : ply+1], BestLine: []engine.Turn{r.Review[ply].Best}}
	}
	m := why.Model{
		Explanation: e, Position: r.positions[ply], Mover: r.Colour(ply), Names: r.NamesByColour(),
		Marked: true, Place: r.Place, Path: r.path(ply+1) + "?",
	}
	if r.Own[r.light] && !r.Imported {
		m.You = board.Light
	}
	return m
}
