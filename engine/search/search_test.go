package search

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
)

func best(t testing.TB, s *Searcher, game []engine.Position, limits Limits) Result {
	t.Helper()
	result, err := s.Best(t.Context(), game, limits)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func position(t *testing.T, text string) engine.Position {
	t.Helper()
	p, err := engine.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func small() *Searcher { return New(Config{Memory: 8 << 20}) }

// ticking is a clock that moves on a millisecond each time it is read.
type ticking struct{ millis atomic.Int64 }

func (c *ticking) now() time.Time { return time.UnixMilli(c.millis.Add(1)) }

// lopsided is a game in which the starter plays well and the other at random.
func lopsided(t *testing.T, s *Searcher, seed uint64) []engine.Position {
	game, random := []engine.Position{engine.DefaultStart()}, rand.New(rand.NewPCG(seed, 0))
	for p := game[0]; !p.Over() && len(game) <= engine.MaxPlies; game = append(game, p) {
		if turns := p.AppendTurns(nil); len(game)%2 == 0 {
			p = p.Play(turns[random.IntN(len(turns))])
		} else {
			p = p.Play(best(t, s, game, Limits{Nodes: 500}).Turn)
		}
	}
	return game
}

func minimax(p engine.Position, depth int) eval.Score {
	var board eval.Accumulator
	board.Set(eval.For(engine.Classic, p), engine.Stakes{}, engine.Situation{Position: p})
	score := -infinity
	for _, turn := range p.AppendTurns(nil) {
		if depth == 1 {
			score = max(score, board.After(turn))
		} else {
			score = max(score, -minimax(p.Play(turn), depth-1))
		}
	}
	return score
}

func TestAFixedDepthGivesWhatPlainMinimaxDoes(t *testing.T) {
	s := small()
	for i, p := range lopsided(t, s, 1)[:9] {
		depth := 1 + i%3
		got, want := best(t, s, []engine.Position{p}, Limits{Depth: depth}), minimax(p, depth).Expected()
		if got.Expected != want || got.depth != depth {
			t.Errorf("%v at depth %d: got %+v, want %v", p, depth, got, want)
		}
	}
}

func TestAWonGameIsBroughtToItsEnd(t *testing.T) {
	s := small()
	for seed := range uint64(8) {
		if plies := len(lopsided(t, s, seed)) - 1; plies%2 == 0 || plies > 200 {
			t.Errorf("seed %d: the game against random turns took %d plies", seed, plies)
		}
	}
}

func TestARepetitionIsAvoidedWhenAheadAndSoughtWhenBehind(t *testing.T) {
	game := lopsided(t, small(), 1)
	// twiceBefore is a game in which the turn would bring a position for the third time.
	twiceBefore := func(p engine.Position, turn engine.Turn) []engine.Position {
		return []engine.Position{p.Play(turn), game[0], p.Play(turn), p}
	}
	for _, limits := range []Limits{{Nodes: 1}, {Nodes: 5000}} {
		ahead := game[16]
		wanted := best(t, small(), []engine.Position{ahead}, limits)
		if got := best(t, small(), twiceBefore(ahead, wanted.Turn), limits); got.Turn == wanted.Turn || got.Expected < 0.6 {
			t.Errorf("ahead, with %+v: got %+v", limits, got)
		}
		behind := game[17]
		turns := behind.AppendTurns(nil)
		for _, turn := range []engine.Turn{turns[0], turns[len(turns)-1]} {
			if got := best(t, small(), twiceBefore(behind, turn), limits); got.Turn != turn || got.Expected != 0.5 {
				t.Errorf("behind, with %+v: got %+v, want %v", limits, got, turn)
			}
			if got := best(t, small(), twiceBefore(behind, turn)[1:], limits); got.Expected > 0.4 {
				t.Errorf("a second occurrence is no draw, but got %+v", got)
			}
		}
	}
}

func TestWhenAheadNoTurnIsPlayedThatLetsTheOpponentDrawHoweverPoorThatReplyLooks(t *testing.T) {
	game := lopsided(t, small(), 1)
	for _, limits := range []Limits{{Nodes: 1}, {Nodes: 20_000}} {
		ahead := game[16]
		wanted := best(t, small(), []engine.Position{ahead}, limits).Turn
		replies := ahead.Play(wanted).AppendTurns(nil)
		for i := 0; i < len(replies); i += 5 {
			again := ahead.Play(wanted).Play(replies[i])
			got := best(t, small(), []engine.Position{again, game[1], again, game[3], ahead}, limits)
			if got.Turn == wanted || got.Expected < 0.6 {
				t.Errorf("with %+v and the reply %v: got %+v", limits, replies[i], got)
			}
		}
	}
}

func TestTheLastTurnOfTheLimitDrawsUnlessItWins(t *testing.T) {
	for text, want := range map[string]float64{"AQAAQAEAAAAAAA:16": 1, "AQAAQAEAAAAAAA:61": 0.5} {
		game := append(slices.Repeat([]engine.Position{engine.DefaultStart()}, engine.MaxPlies-1), position(t, text))
		if got := best(t, small(), game, Limits{Time: time.Hour, Nodes: 1000}); got.Expected != want {
			t.Errorf("%s: got %+v, want %v", text, got, want)
		}
	}
}

func TestASearchKeepsToItsTime(t *testing.T) {
	for _, threads := range []int{1, 3} {
		var clock ticking
		p := engine.DefaultStart()
		s := New(Config{Threads: threads, Now: clock.now})
		got := best(t, s, []engine.Position{p}, Limits{Time: 60 * time.Millisecond})
		took := int(clock.millis.Load()) - 1
		if took < 60 || took >= 60+threads || got.nodes > 2*60*pollNodes || !slices.Contains(p.AppendTurns(nil), got.Turn) {
			t.Errorf("%d threads took %d ms for %+v", threads, took, got)
		}
	}
}

func TestASearchStopsWhenCancelled(t *testing.T) {
	for _, text := range []string{"4HPwATDgc/ABMA:65", evenBearOff} {
		ctx, cancel := context.WithCancel(t.Context())
		var clock ticking
		s := New(Config{Threads: 2, Now: func() time.Time {
			if clock.millis.Load() >= 10 {
				cancel()
			}
			return clock.now()
		}})
		_, err := s.Best(ctx, []engine.Position{position(t, text)}, Limits{Time: time.Hour})
		if !errors.Is(err, context.Canceled) || clock.millis.Load() > 13 {
			t.Errorf("%s: stopped after %d ms with %v", text, clock.millis.Load(), err)
		}
	}
}

func TestAFavourSwaysTheChoiceButNotTheScore(t *testing.T) {
	p := engine.DefaultStart()
	turn := p.AppendTurns(nil)[7]
	got := best(t, small(), []engine.Position{p}, Limits{Depth: 2, Favour: func(t engine.Turn) eval.Score {
		return map[engine.Turn]eval.Score{turn: 1 << 30}[t]
	}})
	if want := (-minimax(p.Play(turn), 1)).Expected(); got.Turn != turn || got.Expected != want {
		t.Errorf("got %+v, want %v and %v", got, turn, want)
	}
}

func TestASearchAllocatesNothing(t *testing.T) {
	for _, text := range []string{"4HPwATDgc/ABMA:65", evenBearOff} {
		var clock ticking
		s, game := New(Config{Now: clock.now}), []engine.Position{position(t, text)}
		allocations := testing.AllocsPerRun(2, func() {
			_, _ = s.Best(t.Context(), game, Limits{Time: 20 * time.Millisecond})
		})
		if allocations != 0 {
			t.Errorf("%s: %v allocations", text, allocations)
		}
	}
}

func TestAFinishedGameIsRefused(t *testing.T) {
	_, err := small().Best(t.Context(), []engine.Position{position(t, "AQAAAAAAAAAAAA:12")}, Limits{Nodes: 1})
	if !errors.Is(err, engine.ErrGameOver) {
		t.Errorf("got %v", err)
	}
}
