package search

import (
	"math"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
)

// solver settles positions in which both sides are home. They cannot repeat, so
// each is won or lost.
type solver struct {
	// memo holds solved positions, and is kept between searches. It stores whole keys, so a collision
	// cannot give a wrong answer.
	memo []uint64
	// free is for a side that may hold any number, and giver for one that gives the odds that were last met.
	free, giver *outlooks
	budget      budget
	nodes       int
	used        bool
}

type verdict uint8

const (
	unsolved verdict = iota
	won
	lost
)

func newSolver(bytes int) solver {
	return solver{memo: make([]uint64, max(bytes/8, 1)), free: new(outlooks), giver: new(outlooks)}
}

func (s *solver) forget() {
	if s.used {
		clear(s.memo)
		clear(s.free.homes[:])
		s.giver.useFor(0)
		s.used = false
	}
}

// solve returns whether the mover wins or loses, and a winning turn if there is one. It returns
// unsolved if the budget runs out, or if the count or a mars could still affect the race. At home
// every turn can bear off a checker, so a mars is possible only for a side that is about to finish.
func (s *solver) solve(
	b budget, stakes engine.Stakes, at engine.Situation, turns []engine.Turn,
) (engine.Turn, verdict) {
	p, mover := at.Position, at.Ply&1
	s.budget, s.nodes = b, 0
	marsMatters := stakes.Mars[mover] && marsInReach(p) || stakes.Mars[mover^1] && marsInReach(p.Flipped())
	if marsMatters || !stakes.Ruleset.PureRace(at) {
		return engine.Turn{}, unsolved
	}
	s.used = true
	gives, takes := p.Odds()
	own, opponent := s.outlooksAt(gives), racer{homeOf(p.Flipped()), s.outlooksAt(takes)}
	left := func(t engine.Turn) racer { return racer{homeOf(p.Play(t).Flipped()), own} }
	var room [maxOptions]candidate
	options := room[:0]
	for i, turn := range turns {
		if p.Play(turn).Over() { // other turns may win as surely, but later
			return turn, won
		}
		lead := s.outlook(opponent).facing[turn.Number()].lead(s.outlook(left(turn)).holding[turn.Number()])
		options = append(options, newCandidate(i, lead))
	}
	for len(options) > 0 && !s.budget.spent {
		var c candidate
		c, options = takeBest(options)
		turn := turns[c.turn()]
		if c.score() == sure || c.score() != -sure && !s.wins(opponent, left(turn), turn.Number()) && !s.budget.spent {
			return turn, won
		}
	}
	if s.budget.spent {
		return engine.Turn{}, unsolved
	}
	return engine.Turn{}, lost
}

// outlooksAt returns those of a side that gives the odds.
func (s *solver) outlooksAt(odds engine.Odds) *outlooks {
	if odds == 0 {
		return s.free
	}
	s.giver.useFor(odds)
	return s.giver
}

// sure is a lead that no play can overturn.
const sure eval.Score = math.MaxInt16

// lead is how far the side that has just played is ahead of the one to move.
func (toMove span) lead(played span) eval.Score {
	switch {
	case played.most < toMove.fewest:
		return sure
	case toMove.most <= played.fewest:
		return -sure
	default:
		return eval.Score(toMove.mean) - eval.Score(played.mean)
	}
}

// wins reports whether the mover wins while the opponent holds that number. It
// means nothing once the budget is spent.
func (s *solver) wins(mover, opponent racer, held engine.Number) bool {
	key := (mover.key()<<racerBits|opponent.key())<<4 | uint64(held)<<1
	known := &s.memo[slot(key*0x9e3779b97f4a7c15, len(s.memo))]
	if *known&^1 == key {
		return *known&1 == 1
	}
	wins := s.findsWin(mover, opponent, held)
	if !s.budget.spent {
		*known = key
		if wins {
			*known |= 1
		}
	}
	return wins
}

const maxOptions = 5 * maxPlays

// findsWin tries the turns that leave the outcome open, the most promising first.
func (s *solver) findsWin(mover, opponent racer, held engine.Number) bool {
	var plays [maxOptions]home
	var room [maxOptions]candidate
	theirs, listed, options := s.outlook(opponent), plays[:0], room[:0]
	for own := mover.outlooks.odds.Lowest(); own <= engine.MaxNumber; own++ {
		if own == held {
			continue
		}
		i := len(listed)
		for listed = mover.home.appendPlays(listed, own, held); i < len(listed); i++ {
			if lead := theirs.facing[own].lead(s.outlook(mover.with(listed[i])).holding[own]); lead == sure {
				return true
			} else if lead != -sure {
				options = append(options, newCandidate(i<<3|int(own), lead))
			}
		}
	}
	for s.nodes += len(listed); len(options) > 0 && !s.budget.exhausted(s.nodes); {
		var c candidate
		if c, options = takeBest(options); !s.wins(opponent, mover.with(listed[c.turn()>>3]), engine.Number(c.turn()&7)) {
			return true
		}
	}
	return false
}
