package game

import (
	"errors"
	"math/rand/v2"
	"testing"

	"zarsiztavla/engine"
)

func TestAGiverPicksOnlyFromTheirNumbersThroughAMatch(t *testing.T) {
	for _, giver := range Seats() {
		g := Terms{Ruleset: engine.Tournament, Points: 5, Odds: OddsBy(giver, 4)}.NewGame(Match{})
		for range 2 {
			if _, err := g.Apply(giver, Pick{Number: 4}, seen(0), noon); !errors.Is(err, engine.ErrGivenUp) {
				t.Fatalf("seat %d picks 4 in game %d: %v", giver, g.Before.Games, err)
			}
			for _, tie := range []engine.Number{5, 6} {
				g = must(t, must(t, g, giver, Pick{Number: tie}), giver.Other(), Pick{Number: tie})
			}
			if gives, takes := g.SeenFrom(giver).Odds(); gives != 4 || takes != 0 || g.Position != g.Opening() {
				t.Fatalf("seat %d gives %v and takes %v in game %d", giver, gives, takes, g.Before.Games)
			}
			g = must(t, g, giver, Resign{}).Next()
		}
	}
}

func TestACodeCarriesTheOdds(t *testing.T) {
	for code, want := range map[string]Odds{
		"v1": {}, "v2-5-2-1-2": {}, "v1-gives2": {2, Challenger}, "v2-takes4": {4, Accepter},
		"v2-3-takes1": {1, Accepter}, "v2-5-2-1-2-gives3": {3, Challenger},
	} {
		if g, err := FromCode(code); err != nil || g.Odds != want || g.Code() != code {
			t.Errorf("%s gives %+v and %s, %v", code, g.Odds, g.Code(), err)
		}
	}
	for _, code := range []string{"v1-gives0", "v1-gives5", "v1-gives", "v2-gives1-takes1", "v2-gives1-5", "v1-3-gives1"} {
		if _, err := FromCode(code); err == nil {
			t.Errorf("%s is read", code)
		}
	}
}

// Whole games are played with conditional turns, passing and playing out, and then followed again from their start.
func TestNoAutomaticTurnBreaksTheOdds(t *testing.T) {
	// The mover is on the bar, and only 1 and 2 enter.
	barred, err := engine.ParsePosition("3N0BBwDg8+ADQA:65")
	if err != nil {
		t.Fatal(err)
	}
	passes, playedOut := 0, 0
	for seed := range uint64(8) {
		random, odds := rand.New(rand.NewPCG(seed, 0)), OddsBy(Seat(seed&1), 1+engine.Odds(seed/2%4))
		start := Terms{Odds: odds}.NewGame(Match{}).From(barred, Challenger)
		line := &Line{Game: start}
		anyTurn := func(p engine.Position) engine.Turn {
			turns := p.AppendTurns(nil)
			return turns[random.IntN(len(turns))]
		}
		for !line.Over() {
			turn := anyTurn(line.Position)
			var action Action = Play{Turn: turn.String(), Ply: line.Ply}
			if _, certain := line.Foregone(); certain {
				action, playedOut = PlayOut{}, playedOut+1
			} else if line.Position.ShutOut() && !line.Repeated {
				action, passes = KeepNumber{}, passes+1
			} else if next := line.Position.Play(turn); !next.Over() && random.IntN(4) == 0 {
				answer := anyTurn(next.Even())
				err := line.Do(line.ToMove().Other(), AddPlan{Line: Pack([]engine.Turn{turn, answer})})
				if errors.Is(err, engine.ErrGivenUp) == next.MayChoose(answer.Number()) {
					t.Fatalf("seed %d: planning %v gives %v", seed, answer, err)
				}
			}
			if err := line.Do(line.ToMove(), action); err != nil {
				t.Fatalf("seed %d: %T: %v", seed, action, err)
			}
		}
		for ply, turn := range line.Turns {
			if !odds.Of(line.Mover(ply)).Allows(turn.Number()) {
				t.Fatalf("seed %d: turn %d is %v at %+v", seed, ply, turn, odds)
			}
		}
		again := &Line{Game: start}
		if err := again.Follow(Pack(line.Turns)); err != nil || again.Position != line.Position {
			t.Fatalf("seed %d: its packed turns lead to %v, %v", seed, again.Position, err)
		}
	}
	if passes == 0 || playedOut == 0 {
		t.Errorf("%d passes, and %d games played out", passes, playedOut)
	}
}

func TestAPositionAtOddsIsRepeated(t *testing.T) {
	// Each side has a checker on the bar, against a closed board.
	closed, err := engine.ParsePosition("27YBANC2bQAABA:65")
	if err != nil {
		t.Fatal(err)
	}
	line := &Line{Game: Terms{Odds: OddsBy(Accepter, 4)}.NewGame(Match{}).From(closed, Challenger)}
	for _, turn := range []string{"65: pass", "56: pass", "65: pass", "56: pass"} {
		if err := line.Play(turn); err != nil {
			t.Fatal(err)
		}
	}
	if line.Reason != Repetition {
		t.Errorf("the reason is %q", line.Reason)
	}
}
