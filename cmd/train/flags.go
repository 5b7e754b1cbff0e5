package main

import (
	"errors"
	"flag"
	"math/rand/v2"
	"runtime"
	"strconv"

	"zarsiztavla/engine"
)

// count is a flag's value that must be at least 1.
type count int

func (c *count) String() string { return strconv.Itoa(int(*c)) }

func (c *count) Set(text string) error {
	n, err := strconv.ParseInt(text, 0, 32)
	if err != nil || n < 1 {
		return errors.New("it must be a whole number from 1 to 2 billion")
	}
	*c = count(n)
	return nil
}

func countFlag(flags *flag.FlagSet, into *int, name string, value int, usage string) {
	*into = value
	flags.Var((*count)(into), name, usage)
}

// effort is the flags that every command has.
type effort struct {
	games, threads int
	seed           uint64
	// stakes are Classic in a command that does not declare the rules.
	stakes engine.Stakes
	// gain, if set, is the Elo that the arena tests for.
	gain float64
	// odds are those that the arena's first player gives.
	odds engine.Odds
}

func (e *effort) declare(flags *flag.FlagSet, games int) {
	countFlag(flags, &e.games, "games", games, "the `number` of games to play")
	countFlag(flags, &e.threads, "threads", runtime.GOMAXPROCS(0), "the `number` of games played at once")
	flags.Uint64Var(&e.seed, "seed", 1, "the seed of every random choice")
}

func (e *effort) declareRules(flags *flag.FlagSet) {
	flags.Func("rules", "the `ruleset` to play under, v1 or v2 (default v1)", func(text string) (err error) {
		e.stakes.Ruleset, err = engine.ParseRuleset(text)
		return err
	})
}

// random gives each part of a run its own stream of choices.
func (e effort) random(part int) *rand.Rand { return rand.New(rand.NewPCG(e.seed, uint64(part))) }
