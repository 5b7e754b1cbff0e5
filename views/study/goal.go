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

var clueText = map[review.Act]clues{
	review.Hit:       {"goal.mind_blots", "goal.hit", "goal.hit_later"},
	review.MakePoint: {"goal.mind_points", "goal.point", "goal.point_later"},
	review.Enter:     {"goal.mind_entry", "goal.entry", "goal.entry"},
	review.Run:       {"goal.mind_run", "goal.run", "goal.run"},
	review.ShutOut:   {"goal.mind_shut_out", "goal.shut_out", "goal.shut_out"},
	review.BearOff:   {"goal.mind_bear_off", "goal.bear_off", "goal.bear_off"},
}

// clue says what to think about.
func clue(t puzzle.Trap) i18n.Key {
	switch text := clueText[t.Act]; {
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
