package study

import (
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/engine/review"
	"zarsiztavla/views/i18n"
)

// ahead is the score from which a player is said to be ahead, and behind that below which they are behind.
const ahead, behind = 0.6, 0.45

// stake says what the answer achieves that no other turn does. Its sentence is given the grade.
func stake(p puzzle.Puzzle) i18n.Key {
	switch {
	case p.Second >= ahead:
		return "goal.press"
	case p.Best >= ahead:
		return "goal.lead"
	case p.Second < behind:
		return "goal.hold"
	default:
		return "goal.best"
	}
}

// clues has a sentence for a deed of the opponent's that the tempting turn allows, for one of the reader's own that it
// misses at once, and for one that it misses later. None names a point or a number.
type clues struct{ allowed, now, later i18n.Key }

func cluesTo(act review.Act) clues {
	switch act {
	case review.Hit:
		return clues{"goal.mind_blots", "goal.hit", "goal.hit_later"}
	case review.MakePoint:
		return clues{"goal.mind_points", "goal.point", "goal.point_later"}
	case review.Enter:
		return clues{"goal.mind_entry", "goal.entry", "goal.entry"}
	case review.Run:
		return clues{"goal.mind_run", "goal.run", "goal.run"}
	case review.ShutOut:
		return clues{"goal.mind_shut_out", "goal.shut_out", "goal.shut_out"}
	default:
		return clues{"goal.mind_bear_off", "goal.bear_off", "goal.bear_off"}
	}
}

// clue says what to think about.
func clue(t puzzle.Trap) i18n.Key {
	switch text := cluesTo(t.Act); {
	case t.Theme() == review.Numbers:
		return "goal.number"
	case t.Cause().Allowed():
		return text.allowed
	case t.At == 0:
		return text.now
	default:
		return text.later
	}
}
