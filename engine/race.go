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
	// Only the present run of turns without bearing off can end the game by NoProgress. After the next
	// checker is off, the 14 at home have too few pips to fill another such run.
	left, _ := r.TurnsLeft(at)
	return left > 2*min(p.mover.mostQuiet(), p.opponent.mostQuiet())+1 && r.MaxPlies()-at.Ply >= p.mostPlies()
}

// mostPlies bounds the rest of a game in which both sides are home.
func (p Position) mostPlies() int { return 2 * min(p.mover.mostTurns(), p.opponent.mostTurns()) }

// Hurry returns a turn that bears off as many checkers as possible. Both sides must be home.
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

// race is the set of positions that winnable has already visited.
type race map[raceKey]bool

type raceKey struct {
	Position
	byMover bool
}

// winnable reports whether any sequence of legal turns, however poor, ends in a win for one side. That side is the
// mover if byMover is set, and otherwise the opponent. It also returns true once it has reached raceLimit.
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

// fewestTurns is a lower bound on the turns needed to bear off. A turn takes off at most two
// checkers and eleven pips.
func (s side) fewestTurns() int { return max((s.total()+1)/2, (s.pips()+10)/11) }

// mostTurns is an upper bound on the turns needed to bear off from home. Count two for each pip and one for each
// checker: every turn takes at least six off that sum, or five when the last checker comes down to point 1.
func (s side) mostTurns() int { return (2*s.pips()+s.total())/6 + 1 }

// mostQuiet is an upper bound on the turns at home that bear off nothing. Each such turn plays at
// least three pips, and every checker keeps at least one pip.
func (s side) mostQuiet() int { return (s.pips() - s.total()) / 3 }
