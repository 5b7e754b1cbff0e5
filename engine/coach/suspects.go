package coach

import (
	"cmp"
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/search"
)

// suspect is one deed, or two, that may be why a turn is worse than the best.
type suspect struct {
	causes []review.Cause
	// patience is for how many plies after its own a deed stays forbidden, since it may do as well a turn later.
	patience int
}

// lastElsewhere is the last index of a line at which an act is also suspected wherever it might be done. A longer ban
// on every hit would let the other player leave blots at will.
const lastElsewhere = 3

// suspects lists the deeds that the played turn's line has and the best line lacks, or the other way round. They are in
// the order in which a player would want to hear of them: the nearest first, and the plainest of those.
func suspects(p engine.Position, e review.Explanation) (found []review.Cause) {
	for at := range review.LineLength {
		own, other := e.BestLine, e.Line
		if (review.Cause{At: at}).Allowed() {
			own, other = other, own
		}
		if at >= len(own) {
			continue
		}
		for _, deed := range review.Deeds(p.Positions(own)[at], own[at]) {
			found = append(found, review.Cause{Deed: deed, At: at})
			if deed.Act.HasPlace() && at <= lastElsewhere {
				found = append(found, review.Cause{Deed: deed, At: at, OrElsewhere: true})
			}
		}
		found = slices.DeleteFunc(found, func(c review.Cause) bool {
			return c.At == at && (doneIn(c, p, other) || needless(c, p, other))
		})
	}
	slices.SortStableFunc(found, func(a, b review.Cause) int {
		return cmp.Or(
			cmp.Compare(max(a.At, 1), max(b.At, 1)),
			cmp.Compare(slices.Index(review.Acts(), a.Act), slices.Index(review.Acts(), b.Act)),
			cmp.Compare(b.At, a.At),
		)
	})
	return found
}

// doneIn reports whether the same player has done a cause's deed in a line by the time of the cause. An opponent who
// could have borne off counts as having done so, since one who is lost anyway may not bother.
func doneIn(c review.Cause, p engine.Position, line []engine.Turn) bool {
	only := suspect{causes: []review.Cause{c}}
	for at, turn := range line {
		turns := []engine.Turn{turn}
		if c.Allowed() && (c.Act == review.BearOff || c.Act == review.BearOffTwo) {
			turns = p.AppendTurns(nil)
		}
		if slices.ContainsFunc(turns, func(t engine.Turn) bool { return only.forbids(at, p, t) }) {
			return true
		}
		p = p.Play(turn)
	}
	return false
}

// needless reports whether a cause is an entry, and its player is not on the bar at that time in a line.
func needless(c review.Cause, p engine.Position, line []engine.Turn) bool {
	return c.Act == review.Enter && (c.At > len(line) || p.Positions(line)[c.At].Checkers(engine.Bar) == 0)
}

// forbids reports whether a turn at that index of a line does one of the deeds, and in time.
func (s suspect) forbids(at int, p engine.Position, turn engine.Turn) bool {
	for _, c := range s.causes {
		deed := c.Deed
		if c.OrElsewhere {
			deed.Point = engine.Off
		}
		if at%2 == c.At%2 && at <= c.At+s.patience && deed.DoneBy(p, turn) {
			return true
		}
	}
	return false
}

// ban forbids the deeds to a search whose root is at that index of a line.
func (s suspect) ban(root int) search.Ban {
	ban := search.Ban{
		Forbids: func(height int, p engine.Position, turn engine.Turn) bool { return s.forbids(root+height, p, turn) },
	}
	for _, c := range s.causes {
		ban.Plies = max(ban.Plies, c.At+s.patience+1-root)
	}
	return ban
}

// split returns the opponent's deeds, and the mover's own.
func (s suspect) split() (allowed, missed suspect) {
	allowed.patience, missed.patience = s.patience, s.patience
	for _, c := range s.causes {
		if c.Allowed() {
			allowed.causes = append(allowed.causes, c)
		} else {
			missed.causes = append(missed.causes, c)
		}
	}
	return allowed, missed
}
