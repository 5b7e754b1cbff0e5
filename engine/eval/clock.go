package eval

import (
	"zarsiztavla/engine"
	"zarsiztavla/engine/eval/internal/kernel"
)

// Under Tournament rules a position's value depends on how many turns are left. Each mark below is an input of the
// network, which is on when at most that many turns remain. countMarks are for the turns until the count, if nobody
// bears off. limitMarks are for the turns until the game's limit, which bearing off does not reset.
var (
	countMarks = [...]int{50, 47, 44, 41, 38, 35, 32, 29, 26, 23, 20, 18, 16, 14, 12, 10, 8, 6, 5, 4, 3, 2, 1}
	limitMarks = [...]int{140, 100, 70, 50, 35, 20, 10}
)

const clockInputs = len(countMarks) + len(limitMarks)

// clock is how many marks of each kind a game has passed.
type clock struct{ count, limit uint8 }

// clocks gives the marks that have been passed, indexed by the number of turns left.
var clocks = func() (all [engine.MaxPlies + 1]clock) {
	for left := range all {
		all[left] = clock{passed(countMarks[:], left), passed(limitMarks[:], left)}
	}
	return all
}()

func passed(marks []int, left int) (n uint8) {
	for _, mark := range marks {
		if left <= mark {
			n++
		}
	}
	return n
}

// inputs yields the clock's inputs that are on.
func (c clock) inputs(yield func(int) bool) {
	for i := range clockInputs {
		on := i < int(c.count) || i >= len(countMarks) && i-len(countMarks) < int(c.limit)
		if on && !yield(i) {
			return
		}
	}
}

// remaining is the turns left before the count and before the limit. It is zero in a game that has no count.
type remaining struct{ count, limit int }

func remainingAt(rules engine.Ruleset, at engine.Situation) remaining {
	if rules == engine.Classic {
		return remaining{}
	}
	left, _ := rules.TurnsLeft(at)
	return remaining{max(left, 1), max(rules.MaxPlies()-at.Ply, 1)}
}

// after returns what remains once a turn is played. Neither figure falls below 1.
func (r remaining) after(bearsOff bool) remaining {
	if r == (remaining{}) {
		return r
	}
	limit := max(r.limit-1, 1)
	if bearsOff {
		return remaining{min(engine.MaxQuiet, limit), limit}
	}
	return remaining{max(r.count-1, 1), limit}
}

func (r remaining) clock() clock {
	if r == (remaining{}) {
		return clock{}
	}
	return clock{clocks[r.count].count, clocks[r.limit].limit}
}

// Horizon is the highest of the marks. A network cannot see an end of the game that is more turns away than this.
const Horizon = 140

// settings has a row for each number that the opponent may hold. It is the sum of that number's own
// row and the rows of one clock's inputs.
type settings = [numbers]kernel.Row

// addUpClocks computes the settings for every clock in advance, so that an evaluation need not add those rows.
func (n *Network) addUpClocks() {
	if n.counting == (counting{}) {
		return
	}
	n.timed = new([len(countMarks) + 1][len(limitMarks) + 1]settings)
	for count := range n.timed {
		for limit := range n.timed[count] {
			sums := &n.timed[count][limit]
			*sums = settings(n.rows[:])
			for input := range (clock{uint8(count), uint8(limit)}).inputs {
				for number := range sums {
					for i, weight := range &n.counting.Clock[input] {
						sums[number][i] += weight
					}
				}
			}
		}
	}
}

func (n *Network) settings(r remaining) *settings {
	if n.timed == nil {
		return (*settings)(n.rows[:])
	}
	c := r.clock()
	return &n.timed[c.count][c.limit]
}
