package engine

import (
	"cmp"
	"slices"
)

// raceLimit is how many positions Foregone examines before it gives up.
const raceLimit = 2000

// Foregone reports whether both sides are home and the same one must win, within
// that many turns, whatever either does. It may miss such a position, if the
// proof is very long, but it never claims one wrongly.
func (p Position) Foregone(within int) bool {
	if !p.Home() || !p.Flipped().Home() || p.Over() || p.mostPlies() > within {
		return false
	}
	return !race{}.winnable(p, true) || !race{}.winnable(p, false)
}

// PureRace reports whether both sides are home, and one of them must have borne off before
// anything else can stop the game.
func (r Ruleset) PureRace(at Situation) bool {
	p := at.Position
	if !p.Home() || !p.Flipped().Home() {
		return false
	}
	// No stop for want of progress can come once the present run of quiet turns has ended,
	// since 14 checkers at home have too few pips to spare.
	left, _ := r.TurnsLeft(at)
	return left > 2*min(p.mover.mostQuiet(), p.opponent.mostQuiet())+1 && r.MaxPlies()-at.Ply >= p.mostPlies()
}

// mostPlies bounds the rest of a game in which both sides are home.
func (p Position) mostPlies() int { return 2 * min(p.mover.mostTurns(), p.opponent.mostTurns()) }

// Hurry is a turn that bears off as much as any, for when both sides are home.
func (p Position) Hurry() Turn { return p.turnsByHaste()[0] }

func (p Position) turnsByHaste() []Turn {
	type judged struct {
		turn           Turn
		checkers, pips int
	}
	turns := p.AppendTurns(nil)
	all := make([]judged, len(turns))
	for i, turn := range turns {
		left := p.Play(turn).opponent
		all[i] = judged{turn, left.total(), left.pips()}
	}
	slices.SortFunc(all, func(a, b judged) int { return cmp.Or(a.checkers-b.checkers, a.pips-b.pips) })
	for i, j := range all {
		turns[i] = j.turn
	}
	return turns
}

// race holds the positions that a search for one side's win has been to.
type race map[raceKey]bool

type raceKey struct {
	Position
	byMover bool
}

// winnable reports whether the mover, or else the other side, can win if both
// try to bring that about.
func (seen race) winnable(p Position, byMover bool) bool {
	p.own = 0 // it plays no part
	switch {
	case p.Over():
		return !byMover
	case byMover && p.mover.fewestTurns() > p.opponent.mostTurns(),
		!byMover && p.opponent.fewestTurns() >= p.mover.mostTurns(),
		seen[raceKey{p, byMover}]:
		return false
	case len(seen) >= raceLimit:
		return true
	}
	seen[raceKey{p, byMover}] = true
	turns := p.turnsByHaste()
	if !byMover {
		slices.Reverse(turns)
	}
	return slices.ContainsFunc(turns, func(t Turn) bool { return seen.winnable(p.Play(t), !byMover) })
}

// fewestTurns counts on two checkers and eleven pips a turn.
func (s side) fewestTurns() int { return max((s.total()+1)/2, (s.pips()+10)/11) }

// mostTurns counts two for a pip and one for a checker. A turn at home takes at
// least six off that, or five as the last checker comes down to point 1.
func (s side) mostTurns() int { return (2*s.pips()+s.total())/6 + 1 }

// mostQuiet bounds the turns at home that bear off nothing. Each plays at least three pips,
// and leaves every checker one.
func (s side) mostQuiet() int { return (s.pips() - s.total()) / 3 }
