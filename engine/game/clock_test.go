package game

import (
	"errors"
	"testing"
	"time"

	"zarsiztavla/engine"
)

// timed has the challenger to move, after so many turns that were all played at noon.
func timed(t *testing.T, terms Terms, turns int) Game {
	t.Helper()
	g := terms.NewGame(Match{}).From(engine.DefaultStart(), Challenger).Begin(noon)
	for range turns {
		g = turnAt(t, g, noon)
	}
	return g
}

func actAt(t *testing.T, g Game, by Seat, action Action, now time.Time) Game {
	t.Helper()
	change, err := g.Apply(by, action, seen(0), now)
	if err != nil {
		t.Fatal(err)
	}
	return change.Game
}

func turnAt(t *testing.T, g Game, now time.Time) Game {
	t.Helper()
	return actAt(t, g, g.ToMove(), Play{Turn: g.Position.AppendTurns(nil)[0].String(), Ply: g.Ply}, now)
}

func TestOnlyTheAwaitedSeatsClockRunsAndEachTurnHasAllItsDays(t *testing.T) {
	g := turnAt(t, timed(t, Terms{Days: 3}, 0), noon.Add(Day))
	if g.Clocks[Challenger].Running() || !g.Clocks[Accepter].Deadline.Equal(noon.Add(4*Day)) {
		t.Errorf("got %v", g.Clocks)
	}
	if got := g.Reminder(Accepter); !got.Equal(noon.Add(4*Day - 3*Day/5)) {
		t.Errorf("the reminder is at %v", got)
	}
	if clocks := timed(t, Terms{}, 1).Clocks; clocks != [2]Clock{} {
		t.Errorf("with no limit, got %v", clocks)
	}
}

func TestHowAClockThatRunsOutEndsAGame(t *testing.T) {
	for _, c := range []struct {
		turns  int
		after  time.Duration
		reason Reason
		winner Seat
	}{
		{2, Day - time.Millisecond, "", 0}, {2, Day, Timeout, Accepter}, {3, Day, Timeout, Challenger}, {1, Day, Aborted, 0},
	} {
		end, expired := timed(t, Terms{Days: 1}, c.turns).Expire(noon.Add(c.after))
		if expired != (c.reason != "") || end.Reason != c.reason || end.Winner != c.winner || end.Clocks != [2]Clock{} {
			t.Errorf("%+v: got %v for %v", c, end.Reason, end.Winner)
		}
	}
}

func TestAVacationStopsAClockAndNeverRefillsIt(t *testing.T) {
	g := timed(t, Terms{Days: 3}, 2).Away(Challenger, noon.Add(9*Day), noon.Add(Day)).Game
	for _, now := range []time.Time{noon.Add(Day), noon.Add(5 * Day), noon.Add(9 * Day)} {
		if left := g.Clocks[Challenger].Left(now); left != 2*Day {
			t.Errorf("at %v, %v is left", now, left)
		}
	}
	back := noon.Add(4 * Day)
	if got := g.Away(Challenger, back, back).Clocks[Challenger].Deadline; !got.Equal(back.Add(2 * Day)) {
		t.Errorf("after an early return, the deadline is %v", got)
	}
}

func TestGiftsOfTimeHaveALimit(t *testing.T) {
	g := timed(t, Terms{Days: 14}, 2)
	for range 16 {
		g = actAt(t, g, Accepter, GiveTime{}, noon)
	}
	for by, want := range map[Seat]error{Accepter: ErrTimeEnough, Challenger: ErrClockStopped} {
		if _, err := g.Apply(by, GiveTime{}, seen(0), noon); !errors.Is(err, want) {
			t.Errorf("seat %d: got %v, want %v", by, err, want)
		}
	}
}
