package game

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"zarsiztavla/engine"
)

var blitz = Terms{Control: TimeControl{60, 5}}

func after(seconds float64) time.Time { return noon.Add(time.Duration(seconds * float64(time.Second))) }

func wantLeft(t *testing.T, g Game, now time.Time, want string) {
	t.Helper()
	if got := fmt.Sprint(g.TimeLeft(Challenger, now), g.TimeLeft(Accepter, now)); got != want {
		t.Errorf("the clocks show %s, want %s", got, want)
	}
}

func TestAClockIsReadAsItIsWritten(t *testing.T) {
	for text, want := range map[string]string{"600+5": "600+5", " 15 0 ": "15+0", "3600 + 60": "3600+60", "": ""} {
		if got, err := ParseTimeControl(text); err != nil || got.String() != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"14+0", "3601+0", "60+61", "600", "+5", "600+-1", "10:00+5", "0+0", "600+5+5"} {
		if _, err := ParseTimeControl(text); !errors.Is(err, ErrTimeControl) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestTheFirstTurnsOfALiveGameCostNothingAndEarnNothing(t *testing.T) {
	g := turnAt(t, turnAt(t, timed(t, blitz, 0), after(59)), after(118))
	wantLeft(t, g, after(118), "1m0s 1m0s")
	wantLeft(t, g, after(128.4), "50s 1m0s")
	wantLeft(t, turnAt(t, g, after(128.4)), after(128.4), "55s 1m0s")
}

func TestEachLiveTurnIsForgivenALittleButGainsNothingByIt(t *testing.T) {
	g := turnAt(t, turnAt(t, timed(t, blitz, 2), after(0.1)), after(0.5))
	wantLeft(t, g, after(0.5), "1m5s 1m5s")
}

func TestHowALiveClockThatRunsOutEndsAGame(t *testing.T) {
	for _, c := range []struct {
		turns   int
		seconds float64
		reason  Reason
	}{{0, 59.9, ""}, {0, 60, Aborted}, {1, 60, Aborted}, {2, 60.39, ""}, {2, 60.4, Timeout}} {
		end, expired := timed(t, blitz, c.turns).Expire(after(c.seconds))
		if expired != (c.reason != "") || end.Reason != c.reason {
			t.Errorf("%+v: got %q", c, end.Reason)
		}
		if c.reason == Timeout {
			wantLeft(t, end.Game, after(999), "0s 1m0s")
		}
	}
}

func TestALiveGameKnowsNoVacation(t *testing.T) {
	wantLeft(t, timed(t, blitz, 2).Away(Challenger, noon.Add(Day), noon).Game, after(10.4), "50s 1m0s")
}

// secondGame is that of a live match, begun at noon.
func secondGame() Game {
	terms := blitz
	terms.Ruleset, terms.Points = engine.Tournament, 3
	return terms.NewGame(Match{Games: 1, Score: Score{1, 0}}).Begin(noon)
}

func TestALatePickOrFirstTurnInAMatchOnlyRunsTheClock(t *testing.T) {
	g := actAt(t, secondGame(), Accepter, Pick{Number: 3}, after(59))
	wantLeft(t, g, after(60), "1m0s 1m0s")
	if _, expired := g.Expire(after(119.9)); expired {
		t.Fatal("the match is lost with time on the clock")
	}
	if end, _ := g.Expire(after(120)); end.Reason != Timeout || end.Winner != Accepter {
		t.Errorf("with no time left: got %q, won by %d", end.Reason, end.Winner)
	}
	g = actAt(t, g, Challenger, Pick{Number: 5}, after(70))
	wantLeft(t, g, after(130), "50s 1m0s")
	g = turnAt(t, turnAt(t, g, after(135)), after(215))
	wantLeft(t, g, after(215), "45s 40s")
}

func TestSilenceCountsOnlyWhileTheGameWaitsForThatPlayer(t *testing.T) {
	moved := turnAt(t, timed(t, blitz, 2), after(30))
	offered := actAt(t, moved, Accepter, Propose{What: Draw}, after(31))
	longAgo := after(-600)
	for name, c := range map[string]struct {
		g           Game
		by          Seat
		silentSince time.Time
		want        time.Time
	}{
		"before it is under way": {timed(t, blitz, 1), Challenger, longAgo, time.Time{}},
		"on one's own turn":      {moved, Accepter, longAgo, time.Time{}},
		"with a draw on offer":   {offered, Accepter, longAgo, time.Time{}},
		"gone before their turn": {moved, Challenger, longAgo, after(90)},
		"gone during their turn": {moved, Challenger, after(40), after(100)},
		"after a gift of time":   {actAt(t, moved, Challenger, GiveTime{}, after(50)), Challenger, longAgo, after(90)},
		"in a later game's pick": {secondGame(), Challenger, longAgo, after(120)},
	} {
		if got := (Snapshot{View: c.g.SeenBy(c.by)}).LiveClaim(c.by, c.silentSince); !got.Equal(c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
