package tournament

import (
	"math/bits"

	"zarsiztavla/engine/problem"
)

// Format is how players are paired.
type Format string

// These are the formats, as forms and the API spell them.
const (
	RoundRobin Format = "round-robin"
	Knockout   Format = "knockout"
	Swiss      Format = "swiss"
)

// MaxSwissRounds is the most that can be asked for.
const MaxSwissRounds = 20

// These errors refuse a plan.
var (
	ErrFormat = problem.New(problem.Invalid, "format", "the format is round-robin, knockout or swiss")
	ErrRounds = problem.New(problem.Invalid, "rounds", "a Swiss has 1 to 20 rounds")
	ErrAtOnce = problem.New(problem.Invalid, "at_once", "1 to 46 rounds can be in play at once, or 0 for all")
)

// Plan is what an organiser chooses.
type Plan struct {
	Format Format
	// Twice makes everyone in a round robin meet twice. AtOnce is how many of its rounds may be in
	// play together, or zero for all.
	Twice  bool
	AtOnce int
	// SwissRounds is how many rounds a Swiss has, if there are enough players for that many.
	SwissRounds int
	// Late lets players join a Swiss until half its rounds have begun.
	Late bool
	// ThirdPlace has the two who lost a knockout's semifinals meet, beside its final.
	ThirdPlace bool
}

// Checked validates the plan, and returns it with the fields that its format does not use set to zero.
func (p Plan) Checked() (Plan, error) {
	switch {
	case p.Format == Knockout:
		return Plan{Format: Knockout, ThirdPlace: p.ThirdPlace}, nil
	case p.Format == Swiss && (p.SwissRounds < 1 || p.SwissRounds > MaxSwissRounds):
		return p, ErrRounds
	case p.Format == Swiss:
		return Plan{Format: Swiss, SwissRounds: p.SwissRounds, Late: p.Late}, nil
	case p.Format != RoundRobin:
		return p, ErrFormat
	case p.AtOnce < 0 || p.AtOnce > 2*cycle(p.MaxPlayers()):
		return p, ErrAtOnce
	default:
		return Plan{Format: RoundRobin, Twice: p.Twice, AtOnce: p.AtOnce}, nil
	}
}

// MaxPlayers is how many may enter.
func (p Plan) MaxPlayers() int {
	if p.Format == RoundRobin {
		return 24
	}
	return 256
}

// Length returns the number of rounds for a number of players. A Swiss may end sooner.
func (p Plan) Length(players int) int {
	switch p.Format {
	case Knockout:
		return bits.Len(uint(max(players-1, 0)))
	case Swiss:
		return min(p.SwissRounds, cycle(players))
	default:
		return p.cycles() * cycle(players)
	}
}

// cycle is how many rounds it takes for everyone to meet everyone.
func cycle(players int) int { return players - 1 + players%2 }

func (p Plan) cycles() int {
	if p.Twice {
		return 2
	}
	return 1
}
