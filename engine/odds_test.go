package engine

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

// atAnyOdds gives a position odds of any size, from either side.
func atAnyOdds(p Position, random *rand.Rand) Position {
	size := 1 + Odds(random.IntN(int(MaxOdds)))
	if random.IntN(2) == 0 {
		return p.AtOdds(size, 0)
	}
	return p.AtOdds(0, size)
}

// randomGamesAtOdds calls check on every position of whole games of random turns, each at odds of its own.
func randomGamesAtOdds(games int, check func(p Position)) {
	for seed := range uint64(games) {
		random := rand.New(rand.NewPCG(seed, 3))
		for p := atAnyOdds(DefaultStart(), random); !p.Over(); {
			check(p)
			turns := p.AppendTurns(nil)
			p = p.Play(turns[random.IntN(len(turns))])
		}
	}
}

func TestTheTurnsAtOddsAreThePlainOnesWhoseNumberIsAllowed(t *testing.T) {
	shutOutByOdds := 0
	check := func(p Position) {
		want := toPlain(p).successors()
		maps.DeleteFunc(want, func(next plainPosition, _ []plainStep) bool { return next.other <= int(p.gives) })
		turns, numbers, shutOut := p.AppendTurns(nil), map[Number]bool{}, true
		for _, turn := range turns {
			next := p.Play(turn)
			steps, legal := want[toPlain(next)]
			if !legal || next.gives != p.takes || next.takes != p.gives {
				t.Fatalf("%v, giving %v: %v is illegal, or loses the odds", p, p.gives, turn)
			}
			numbers[turn.Number()], shutOut = true, shutOut && len(steps) == 0
		}
		if len(turns) != len(want) || !slices.Equal(slices.Sorted(maps.Keys(numbers)), p.Choices()) {
			t.Fatalf("%v, giving %v: %d turns of %d, for the numbers %v", p, p.gives, len(turns), len(want), p.Choices())
		}
		if p.ShutOut() != shutOut {
			t.Fatalf("%v, giving %v: shut out is %t", p, p.gives, p.ShutOut())
		}
		if shutOut && !p.Even().ShutOut() {
			shutOutByOdds++
		}
	}
	randomGamesAtOdds(4, check)
	for i, known := range knownAnswers(t) {
		check(known.position.AtOdds(1+Odds(i)%MaxOdds, 0))
	}
	if shutOutByOdds == 0 {
		t.Error("nobody was shut out by the odds alone")
	}
}

func TestOnlyAnAllowedNumberCanBeTypedOrDrafted(t *testing.T) {
	randomGamesAtOdds(1, func(p Position) {
		checkDrafts(t, p)
		for _, turn := range p.Even().AppendTurns(nil) {
			var want error
			if turn.Number() <= Number(p.gives) {
				want = ErrGivenUp
			}
			read, err := p.ParseTurn(turn.String())
			_, draftErr := p.Draft(turn.Number())
			if !errors.Is(err, want) || !errors.Is(draftErr, want) || want == nil && read != turn {
				t.Fatalf("%v, giving %v: %v is read as %v, %v, and drafted with %v", p, p.gives, turn, read, err, draftErr)
			}
		}
	})
}

// hitByAReply lists the mover's blots that a legal reply hits, from the highest, and those that it hits with the
// opponent's own choice of number in one step.
func hitByAReply(p Position) (hit, byChoice []Point) {
	replying := p.Flipped()
	for _, reply := range replying.AppendTurns(nil) {
		for _, s := range reply.Steps() {
			if s.Hit {
				hit = append(hit, s.To.Opposite())
			}
			if s.Hit && replying.Checkers(s.From) > 0 && Number(s.From-s.To) == reply.Number() {
				byChoice = append(byChoice, s.To.Opposite())
			}
		}
	}
	slices.Sort(hit)
	slices.Reverse(hit)
	return slices.Compact(hit), byChoice
}

func TestExposureGoesByTheNumbersThatEachSideMayHold(t *testing.T) {
	savedByOdds := 0
	randomGamesAtOdds(30, func(p Position) {
		exposed, byOwn := p.Exposure()
		want, byChoice := hitByAReply(p)
		if !slices.Equal(exposed, want) {
			t.Fatalf("%v, taking %v, exposes %v, want %v", p, p.takes, exposed, want)
		}
		savedByOdds += len(exposedBlots(p.Even())) - len(exposed)
		for _, blot := range byOwn {
			saves := func(n Number) bool {
				left := p
				left.own = n
				return !slices.Contains(exposedBlots(left), blot)
			}
			if slices.Contains(byChoice, blot) && p.opponent.count(Bar) == 0 || !slices.ContainsFunc(p.Choices(), saves) {
				t.Fatalf("%v, giving %v and taking %v: no other number saves the blot on %v", p, p.gives, p.takes, blot)
			}
		}
	})
	if savedByOdds == 0 {
		t.Error("the odds saved no blot")
	}
}

func TestARaceAtOddsIsForegoneExactlyWhenEveryLineHasOneWinner(t *testing.T) {
	random, known, byOdds := rand.New(rand.NewPCG(1, 2)), map[Position][2]bool{}, 0
	for range 300 {
		p := atAnyOdds(randomRace(random, 5), random)
		can, got := winners(p, known), p.Foregone(MaxPlies)
		if got != (can[0] != can[1]) {
			t.Fatalf("%v, giving %v and taking %v: foregone is %t, and the sides can win %v", p, p.gives, p.takes, got, can)
		}
		if got && !p.Even().Foregone(MaxPlies) {
			byOdds++
		}
	}
	if byOdds == 0 {
		t.Error("the odds decided no race")
	}
}

func TestOddsAreReadFromZeroToFour(t *testing.T) {
	for text, want := range map[string]Odds{"": 0, "0": 0, " 2 ": 2, "4": 4} {
		if got, err := ParseOdds(text); got != want || err != nil {
			t.Errorf("%q is read as %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"5", "-1", "258", "1.5", "two"} {
		if _, err := ParseOdds(text); !errors.Is(err, ErrOdds) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
