package engine

import (
	"cmp"

	"zarsiztavla/engine/problem"
)

// Ruleset says how a game ends. The legal turns are the same under each.
type Ruleset uint8

// These are the rulesets. Classic draws a game that nobody finishes, and Tournament decides it by the count.
const (
	Classic Ruleset = iota
	Tournament
)

// MaxQuiet is how many turns in a row may bear off nothing under Tournament rules, once any
// checker is off.
const MaxQuiet = 50

// ErrRuleset refuses an unknown name of a ruleset.
var ErrRuleset = problem.New(problem.Invalid, "ruleset", "the rules are v1 (Classic) or v2 (Tournament rules)")

// ParseRuleset reads what Ruleset.String writes.
func ParseRuleset(name string) (Ruleset, error) {
	for _, r := range [...]Ruleset{Classic, Tournament} {
		if name == r.String() {
			return r, nil
		}
	}
	return Classic, ErrRuleset
}

func (r Ruleset) String() string { return [...]string{"v1", "v2"}[r] }

// Stop is a way in which a game ends by itself. The zero Stop is none.
type Stop uint8

// These are the stops. Where two come at once, the earlier in this list is the reason.
const (
	BorneOff Stop = iota + 1
	Repetition
	NoProgress
	TurnLimit
)

// Result is how a game comes out for one player.
type Result int8

// These are the results. The opponent's is the negative.
const (
	Loss Result = iota - 1
	Draw
	Win
)

// Ending is how a game has ended. It is zero for a game that goes on.
type Ending struct {
	Stop Stop
	// Result is for the player who would move next.
	Result Result
	Mars   bool
}

// Judge decides whether a game is over in a situation, and with what result. occurrences is how
// many times the position has stood with the same player to move, including now.
func (r Ruleset) Judge(at Situation, occurrences int) Ending {
	left, stop := r.TurnsLeft(at)
	switch {
	case at.Position.Over():
		return Ending{Stop: BorneOff, Result: Loss, Mars: r == Tournament && at.Position.Checkers(Off) == 0}
	case occurrences >= MaxOccurrences:
		return Ending{Stop: Repetition, Result: r.Unfinished(at.Position)}
	case left <= 0:
		return Ending{Stop: stop, Result: r.Unfinished(at.Position)}
	default:
		return Ending{}
	}
}

// Ending is Judge for the last position of a game, given oldest first.
func (r Ruleset) Ending(game []Position) Ending {
	last, occurrences := len(game)-1, 0
	for i := last; i >= 0; i -= 2 {
		if game[i] == game[last] {
			occurrences++
		}
	}
	return r.Judge(Latest(game), occurrences)
}

// TurnsLeft is how many more turns a game can have if none bears off, and what then stops it.
func (r Ruleset) TurnsLeft(at Situation) (int, Stop) {
	left := r.MaxPlies() - at.Ply
	if quiet, begun := at.Quiet(); r == Tournament && begun && MaxQuiet-quiet <= left {
		return MaxQuiet - quiet, NoProgress
	}
	return left, TurnLimit
}

// MaxPlies is the most turns that a game can have.
func (r Ruleset) MaxPlies() int { return [...]int{MaxPlies, 300}[r] }

// Unfinished is the mover's result in a game that stops before anyone has borne off.
func (r Ruleset) Unfinished(p Position) Result {
	if r == Classic {
		return Draw
	}
	return Result(cmp.Or(cmp.Compare(p.opponent.total(), p.mover.total()), cmp.Compare(p.opponent.pips(), p.mover.pips())))
}

// Stakes is what a game is played for. The zero Stakes is a Classic game.
type Stakes struct {
	Ruleset Ruleset
	// Mars tells whether a mars is worth more than a plain win to the first player, and to the second.
	Mars [2]bool
}
