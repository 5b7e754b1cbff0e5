// Package simulation_test has seeded players do everything that the site offers, in any order, through its
// real routes and database. After each step it checks the truths in truths_test.go.
package simulation_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/cryptotest"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the first seed")
	seeds     = flag.Uint64("seeds", 3, "how many seeds to run, each on a site of its own")
	steps     = flag.Int("steps", 2000, "how many steps to take with each seed")
	totals    = flag.Int("totals", 25, "how many steps to take between two checks of the stored totals")
)

// habit is something that happens on a site. It takes a step or several, or none if it finds nothing to act on.
type habit struct {
	weight int
	happen func(*world)
}

// habits lists everything that can happen in the simulation. A new feature adds its own habits.
var habits = slices.Concat(
	playingHabits,
	pairingHabits,
	seekAlertHabits,
	clubHabits,
	tournamentHabits,
	eveningHabits,
	accountHabits,
	adminHabits,
	browsingHabits,
	timeHabits,
	revisionHabits,
)

func TestTheTruthsHoldWhateverPlayersDo(t *testing.T) {
	founded := found(t)
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			cryptotest.SetGlobalRandom(t, seed)
			w := founded.copy(t, seed)
			for lots := drawLots(w.random); len(w.log) < *steps; {
				oneOf(w, lots...).happen(w)
			}
			w.checkFile()
		})
	}
}

// drawLots returns the list from which habits are drawn at random. Each is in it as often as its weight, times a factor
// that depends on the seed. So one seed has mostly tournaments and another mostly live games, and each reaches states
// that an even mix would not.
func drawLots(random *rand.Rand) (lots []habit) {
	factors := []int{0, 1, 1, 1, 2, 4}
	for _, h := range habits {
		lots = append(lots, slices.Repeat([]habit{h}, h.weight*factors[random.IntN(len(factors))])...)
	}
	return lots
}

func oneOf[T any](w *world, choices ...T) T { return choices[w.random.IntN(len(choices))] }

func (w *world) oneIn(n int) bool { return w.random.IntN(n) == 0 }
