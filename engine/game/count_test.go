package game

import (
	"errors"
	"testing"

	"zarsiztavla/engine"
)

// at is a game on the terms in code, after ply turns, of which the last quiet turns bore off nothing.
func at(t *testing.T, code, position string, ply, quiet int) Game {
	t.Helper()
	game, err := FromCode(code)
	if err != nil {
		t.Fatal(err)
	}
	p, err := engine.ParsePosition(position)
	if err != nil {
		t.Fatal(err)
	}
	return game.Branch(engine.Situation{Position: p, Ply: ply, LastOff: ply - quiet}).Game
}

func TestTheFirstStopThatAppliesIsTheReason(t *testing.T) {
	const position, hit = "u8sDAMC2bQAABA:56", "46: bar/21* 21/15"
	for _, c := range []struct {
		ply, quiet int
		before     seen
		want       Reason
	}{
		{299, 49, 2, Repetition}, {299, 49, 1, NoProgress}, {299, 48, 1, TurnLimit}, {298, 48, 1, ""},
	} {
		g := at(t, "v2", position, c.ply, c.quiet)
		change, err := g.Apply(g.ToMove(), Play{Turn: hit, Ply: c.ply, Wary: true}, c.before, noon)
		if err != nil || change.Reason != c.want || change.Over() && (!change.HasWinner() || change.Winner != g.ToMove()) {
			t.Errorf("%+v gives %+v, %v", c, change.State, err)
		}
	}
	g := at(t, "v2", "+L4PAAAFAAAAAA:21", 299, 49)
	if end := must(t, g, g.ToMove(), Play{Turn: "21: 2/off 1/off", Ply: 299}); end.Reason != BorneOff || !end.Mars() {
		t.Errorf("the last checker on the last turn gives %+v", end.State)
	}
}

func TestAWaryTurnThatWouldLoseByTheCountIsRefused(t *testing.T) {
	g := at(t, "v2", "u8sDAMC2bQAABA:56", 100, 49)
	_, err := g.Apply(g.ToMove(), Play{Turn: "56: bar/14", Ply: 100, Wary: true}, seen(0), noon)
	if asked, ok := errors.AsType[*WouldDraw](err); !ok || !asked.Loses || asked.Reason != NoProgress {
		t.Errorf("got %v", err)
	}
}

func TestTheRestIsPlayedOutOnlyIfNeitherTheCountNorAMarsCanChangeIt(t *testing.T) {
	const nearMars = "BQAAwPd9AAAAAA:21"
	for _, c := range []struct {
		code, position string
		ply            int
		certain        bool
	}{
		{"v1", nearMars, 100, true}, {"v2", nearMars, 100, true}, {"v2-5", nearMars, 100, false},
		{"v1", nearMars, 299, true}, {"v2", nearMars, 299, false},
	} {
		if _, certain := at(t, c.code, c.position, c.ply, 0).Foregone(); certain != c.certain {
			t.Errorf("%+v is wrong", c)
		}
	}
}

func TestAMarsIsAtStakeOnlyForAPlayerWhoNeedsTwoPoints(t *testing.T) {
	for code, want := range map[string][2]bool{
		"v1": {}, "v2": {}, "v2-5": {true, true}, "v2-5-4-3-6": {false, true}, "v2-5-4-3-7": {true, false},
	} {
		game, err := FromCode(code)
		if err != nil || game.Stakes().Mars != want || game.Code() != code {
			t.Errorf("%s gives %+v and %s, %v", code, game.Stakes(), game.Code(), err)
		}
	}
}
