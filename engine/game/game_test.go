package game

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"zarsiztavla/engine"
)

// seen is a History in which every position has stood that many times.
type seen int

func (seen) At(int) (engine.Position, error) { return engine.DefaultStart(), nil }

func (n seen) Occurrences(engine.Position, int) (int, error) { return int(n), nil }

var noon = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

// picked is a game after the given picks, the challenger's first in each round.
func picked(t *testing.T, numbers ...engine.Number) Game {
	t.Helper()
	g := New()
	for i, n := range numbers {
		g = must(t, g, Seat(i%2), Pick{Number: n})
	}
	return g
}

func must(t *testing.T, g Game, by Seat, action Action) Game {
	t.Helper()
	change, err := g.Apply(by, action, seen(0), noon)
	if err != nil {
		t.Fatal(err)
	}
	return change.Game
}

func TestThePickFormsThePair(t *testing.T) {
	for _, c := range []struct {
		name  string
		picks []engine.Number
		first Seat
		pair  string
	}{
		{"the challenger is higher", []engine.Number{5, 3}, Challenger, "53"},
		{"the accepter is higher", []engine.Number{1, 2}, Accepter, "21"},
		{"after a tie both pick again", []engine.Number{6, 6, 4, 1}, Challenger, "41"},
		{"a second tie gives the accepter the higher", []engine.Number{6, 6, 2, 2}, Accepter, "62"},
		{"also when it came second", []engine.Number{2, 2, 5, 5}, Accepter, "52"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := picked(t, c.picks...)
			if !g.Playing() || g.ToMove() != c.first || g.Position.String() != "4HPwATDgc/ABMA:"+c.pair ||
				g.Rev != len(c.picks) {
				t.Errorf("got %+v", g)
			}
		})
	}
}

func TestRefusedActions(t *testing.T) {
	playing := picked(t, 5, 3)
	for _, c := range []struct {
		name   string
		match  Game
		by     Seat
		action Action
		want   error
	}{
		{"a second pick", picked(t, 4), Challenger, Pick{Number: 5}, ErrPickLocked},
		{"a pick in play", playing, Challenger, Pick{Number: 5}, ErrPickLocked},
		{"a pick of 7", New(), Accepter, Pick{Number: 7}, engine.ErrNumberRange},
		{"the tied number", picked(t, 4, 4), Accepter, Pick{Number: 4}, ErrTiedNumber},
		{"a pick for the round before", picked(t, 4, 4), Accepter, Pick{Number: 5, Round: new(0)}, ErrStale},
		{"a turn during the pick", New(), Challenger, Play{Turn: "53: 8/3 6/3"}, ErrNotYourTurn},
		{"the other player's turn", playing, Accepter, Play{Turn: "53: 8/3 6/3"}, ErrNotYourTurn},
		{"a wrong ply", playing, Challenger, Play{Turn: "53: 8/3 6/3", Ply: 2}, ErrStale},
		{"a wrong rev", playing, Challenger, Play{Turn: "53: 8/3 6/3", Rev: new(1)}, ErrStale},
		{"an illegal turn", playing, Challenger, Play{Turn: "53: 8/3"}, engine.ErrPlayBoth},
		{"a spectator", playing, Spectator, Resign{}, ErrNotPlayer},
		{"an abort once both have moved", anyTurn(t, anyTurn(t, playing)), Accepter, Abort{}, ErrUnderWay},
		{"anything after the end", must(t, playing, Accepter, Resign{}), Challenger, Resign{}, engine.ErrGameOver},
	} {
		t.Run(c.name, func(t *testing.T) {
			if _, err := c.match.Apply(c.by, c.action, seen(0), noon); !errors.Is(err, c.want) {
				t.Errorf("%v, want %v", err, c.want)
			}
		})
	}
}

func TestResigningLosesAGameButAbortsAPick(t *testing.T) {
	if g := must(t, picked(t, 5, 3), Accepter, Resign{}); g.Reason != Resignation || g.Winner != Challenger {
		t.Errorf("in play: %+v", g)
	}
	if g := must(t, picked(t, 5), Accepter, Resign{}); g.Reason != Aborted || g.Secret != (Picks{}) {
		t.Errorf("in the pick: %+v", g)
	}
}

func TestTheLastTurnDecidesHowAGameEnds(t *testing.T) {
	lastChecker, err := engine.ParsePosition("AQAABAAAAAAAAA:21")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name      string
		position  engine.Position
		turn      string
		ply, seen int
		want      Reason
	}{
		{"a second occurrence plays on", engine.DefaultStart(), "65: 24/13", 998, 1, ""},
		{"a third draws", engine.DefaultStart(), "65: 24/13", 10, 2, Repetition},
		{"turn 1,000 draws", engine.DefaultStart(), "65: 24/13", 999, 0, TurnLimit},
		{"unless it wins", lastChecker, "21: 1/off", 999, 0, BorneOff},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := From(c.position, Challenger)
			g.Ply = c.ply
			change, err := g.Apply(g.ToMove(), Play{Turn: c.turn, Ply: c.ply}, seen(c.seen), noon)
			if got := change.Game; err != nil || got.Reason != c.want || (c.want.Decisive() && got.Winner != g.ToMove()) {
				t.Errorf("%+v, %v", got, err)
			}
		})
	}
}

func TestAViewDoesNotDependOnTheOtherSecret(t *testing.T) {
	for _, picker := range Seats() {
		for _, viewer := range []Seat{picker.Other(), Spectator} {
			want := must(t, New(), picker, Pick{Number: 1}).SeenBy(viewer)
			if !want.Locked[picker] || want.SeatStatus().Waiting() != (viewer != Spectator) {
				t.Errorf("seat %d sees %+v", viewer, want)
			}
			for n := engine.Number(2); n.Valid(); n++ {
				if got := must(t, New(), picker, Pick{Number: n}).SeenBy(viewer); !reflect.DeepEqual(got, want) {
					t.Errorf("seat %d sees %+v for a %d", viewer, got, n)
				}
			}
		}
	}
}
