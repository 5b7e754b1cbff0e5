package policy

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/rating"
)

const ayse, baris = game.Challenger, game.Accepter

func TestWhichNoticesAnActionCauses(t *testing.T) {
	opening, answer := game.Play{Turn: "53: 8/3 6/3"}, game.Play{Turn: "15: 24/23 13/8", Ply: 1}
	type step struct {
		by     game.Seat
		action game.Action
	}
	for name, c := range map[string]struct {
		steps       []step
		ayse, baris string // what goes, and what comes, with the last step
	}{
		"a turn":    {[]step{{ayse, opening}}, "[turn reminder] []", "[] [turn]"},
		"an offer":  {[]step{{ayse, game.Propose{}}}, "[] []", "[] [draw]"},
		"a refusal": {[]step{{ayse, game.Propose{}}, {baris, game.Decline{}}}, "[] [draw-declined]", "[draw] []"},
		"a gift":    {[]step{{baris, game.GiveTime{}}}, "[reminder] [gift]", "[] []"},
		"a plan":    {[]step{{baris, game.AddPlan{Line: "5idgd1yxni"}}}, "[] []", "[] []"},
		"a planned answer": {[]step{
			{baris, game.AddPlan{Line: "5idgd1yxni"}}, {ayse, opening},
		}, "[reminder] [turn replied]", "[] [answered]"},
		"a resignation": {[]step{
			{ayse, opening}, {baris, answer}, {baris, game.Resign{}},
		}, "[turn reminder] [won]", "[] [lost]"},
		"calling it off": {[]step{{baris, game.Abort{}}}, "[turn reminder] [aborted]", "[] [aborted]"},
	} {
		now := time.Unix(1e9, 0)
		change := game.Change{Game: game.Terms{Days: 1}.NewGame(game.Match{}).From(engine.DefaultStart(), ayse)}
		change.Position, _ = engine.Start(5, 3)
		change.Game = change.Begin(now)
		var before game.Game
		var by game.Seat
		for _, s := range c.steps {
			var err error
			before, by, now = change.Game, s.by, now.Add(time.Minute)
			if change, err = before.Apply(by, s.action, noHistory{}, now); err != nil {
				t.Fatal(name, err)
			}
		}
		for seat, want := range [2]string{c.ayse, c.baris} {
			if got := fmt.Sprint(GameNotices(before, change, game.Seat(seat), by)); got != want {
				t.Errorf("%s, for seat %d: got %s, want %s", name, seat, got, want)
			}
		}
	}
}

type noHistory struct{ game.History }

func (noHistory) Occurrences(engine.Position, int) (int, error) { return 0, nil }

func TestWhoMayAccept(t *testing.T) {
	for _, c := range []struct {
		status       model.ChallengeStatus
		opponent, by account.ID
		want         error
	}{
		{model.Open, 0, 2, nil}, {model.Open, 2, 2, nil}, {model.Open, 0, 1, ErrOwnChallenge},
		{model.Open, 3, 2, ErrNotYourChallenge}, {model.Expired, 2, 2, model.ErrChallengeClosed},
	} {
		challenge := model.Challenge{
			Status: c.status, Challenger: model.Person{ID: 1}, Opponent: model.Person{ID: c.opponent},
		}
		if got := MayAccept(challenge, c.by); !errors.Is(got, c.want) {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestTheNearestRatingIsPairedFirstAndThenTheLongestWaiting(t *testing.T) {
	var listed []model.Challenge
	for i, points := range []float64{1500, 1901, 1700, 1600, 1400, 1100} {
		listed = append(listed, model.Challenge{
			ID:         model.ChallengeID(fmt.Sprint(points)),
			Challenger: model.Person{ID: account.ID(i + 1), Rating: rating.Rating{Points: points}},
			Expires:    time.Unix(int64(-i), 0),
		})
	}
	others, own := Candidates(listed, 1, 1500)
	got := string(own) + ":"
	for _, c := range others {
		got += " " + string(c.ID)
	}
	if got != "1500: 1400 1600 1700 1100" {
		t.Error(got)
	}
}

func TestWhatFairPlayWithholds(t *testing.T) {
	line := []engine.Position{engine.DefaultStart()}
	for i := range 14 {
		turns := line[i].AppendTurns(nil)
		line = append(line, line[i].Play(turns[len(turns)/2]))
	}
	for _, c := range []struct {
		ply     int
		present bool
		want    string
	}{{2, false, "[]"}, {6, false, "[6]"}, {6, true, "[6 7 8 9 10]"}, {13, true, "[13 14]"}} {
		protected := NewProtected()
		protected.AddPast(line[c.ply], model.ProtectedGame{Game: "game"})
		if c.present {
			protected.AddPresent(line[c.ply], model.ProtectedGame{Game: "game"})
		}
		if got := fmt.Sprint(slices.Sorted(maps.Keys(protected.Along(line)))); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestAGuardedGameWithholdsEveryPositionOneTurnOnAndNamesOnlyTheReadersOwn(t *testing.T) {
	present, hits := engine.DefaultStart(), 0
	for i := range 40 {
		turns := present.AppendTurns(nil)
		for _, turn := range turns {
			line, protected := []engine.Position{present.Play(turn)}, NewProtected()
			if slices.Contains(MadePointsNear(line), MadePoints(present)) {
				protected.AddPresent(present, model.ProtectedGame{})
			}
			if rival, withheld := protected.Along(line)[0]; !withheld || rival != (model.ProtectedGame{}) {
				t.Fatalf("after %v in %v: withheld is %v, for %v", turn, present, withheld, rival)
			}
			if turn.Step(0).Hit {
				hits++
			}
		}
		present = present.Play(turns[i*7%len(turns)])
	}
	if hits == 0 {
		t.Error("no turn hit a checker")
	}
	line, protected := []engine.Position{present}, NewProtected()
	protected.AddPresent(present, model.ProtectedGame{})
	protected.AddPast(present, model.ProtectedGame{Game: "own"})
	if got := protected.Along(line)[0].Game; got != "own" {
		t.Errorf("the reader is told of %q", got)
	}
}
