package game

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"zarsiztavla/engine"
)

// plan packs turns that follow the line's position.
func plan(t *testing.T, l *Line, turns ...string) AddPlan {
	t.Helper()
	tried := &Line{Game: From(l.Position, l.ToMove())}
	for _, turn := range turns {
		do(t, tried, tried.ToMove(), Play{Turn: turn, Ply: tried.Ply})
	}
	return AddPlan{Line: Pack(tried.Turns)}
}

func from(t *testing.T, position string) *Line {
	t.Helper()
	p, err := engine.ParsePosition(position)
	if err != nil {
		t.Fatal(err)
	}
	return &Line{Game: From(p, Challenger)}
}

func TestAPlanIsFollowedAtOnceAndDroppedWhenItNoLongerApplies(t *testing.T) {
	l := lineAfter(t)
	do(t, l, Accepter, plan(t, l, "53: 8/3 6/3", "15: 24/23 13/8", "61: 13/7 8/7", "26: 13/11 13/7"))
	do(t, l, Accepter, plan(t, l, "63: 24/15", "46: 24/14"))
	if l.Rev != 0 || l.SeenBy(Challenger).OwnOrders.Plans != nil || len(l.SeenBy(Accepter).OwnOrders.Plans) != 2 {
		t.Errorf("the plans show: %+v", l.Game)
	}
	do(t, l, Challenger, Play{Turn: "35: 6/3 8/3"})
	if got := fmt.Sprint(l.Turns, l.Rev, len(l.Orders[Accepter].Plans)); got != "[53: 8/3 6/3 15: 24/23 13/8] 2 1" {
		t.Errorf("after the expected turn: %s", got)
	}
	do(t, l, Challenger, Play{Turn: "21: 13/10", Ply: 2})
	if l.Ply != 3 || l.Orders[Accepter].Plans != nil {
		t.Errorf("after another turn: %+v", l.Game)
	}
}

func TestAPlanReplacesThoseThatItContradictsOrExtends(t *testing.T) {
	l := lineAfter(t)
	short := plan(t, l, "53: 8/3 6/3", "15: 24/23 13/8")
	long := plan(t, l, "53: 8/3 6/3", "15: 24/23 13/8", "61: 13/7 8/7", "26: 13/11 13/7")
	branch := plan(t, l, "53: 8/3 6/3", "15: 24/23 13/8", "21: 13/10", "62: 13/5")
	rival := plan(t, l, "53: 8/3 6/3", "25: 13/6")
	for _, step := range []struct {
		add  AddPlan
		want []Packed
	}{
		{short, []Packed{short.Line}}, {long, []Packed{long.Line}}, {short, []Packed{long.Line}},
		{branch, []Packed{long.Line, branch.Line}}, {rival, []Packed{rival.Line}},
	} {
		if do(t, l, Accepter, step.add); !slices.Equal(l.Orders[Accepter].Plans, step.want) {
			t.Fatalf("after %v: %v, want %v", step.add.Line, l.Orders[Accepter].Plans, step.want)
		}
	}
	if do(t, l, Accepter, DropPlan{Line: rival.Line}); len(l.Orders[Accepter].Plans) != 0 {
		t.Error("the plan was not dropped")
	}
}

func TestRefusedPlans(t *testing.T) {
	l := lineAfter(t)
	refused(t, l.Game, Challenger, plan(t, l, "53: 8/3 6/3", "15: 24/23 13/8"), ErrPlanNotNow)
	refused(t, New(), Accepter, AddPlan{Line: "5idgd"}, ErrPlanNotNow)
	refused(t, l.Game, Accepter, plan(t, l, "53: 8/3 6/3"), ErrPlanForm)
	refused(t, l.Game, Accepter, AddPlan{}, ErrPlanForm)
	refused(t, l.Game, Accepter, AddPlan{Line: "5idgd?"}, engine.ErrSyntax)
	refused(t, l.Game, Accepter, AddPlan{Line: "5idgd1"}, engine.ErrMustMove)
	refused(t, l.Game, Accepter, AddPlan{Line: "5idgd", Rev: new(7)}, ErrStale)

	long := lineAfter(t)
	for long.Ply < maxPlanTurns+2 {
		turns := long.Position.AppendTurns(nil)
		do(t, long, long.ToMove(), Play{Turn: turns[long.Ply*7%len(turns)].String(), Ply: long.Ply})
	}
	refused(t, l.Game, Accepter, AddPlan{Line: Pack(long.Turns)}, ErrPlanForm)
	do(t, l, Accepter, AddPlan{Line: Pack(long.Turns[:maxPlanTurns])})

	var err error
	for _, ply := range []int{0, 2, 4} {
		for _, turn := range long.past[ply].AppendTurns(nil) {
			if turn != long.Turns[ply] {
				line := append(long.Turns[:ply:ply], turn, long.past[ply].Play(turn).AppendTurns(nil)[0])
				err = errors.Join(err, l.Do(Accepter, AddPlan{Line: Pack(line)}))
			}
		}
	}
	if !errors.Is(err, ErrTooManyPlans) || len(l.Orders[Accepter].Plans) != maxPlans {
		t.Errorf("%d plans were kept: %v", len(l.Orders[Accepter].Plans), err)
	}
}

func TestAnAutomaticTurnLeavesAnOfferedDrawStandingAndATakebackDropsThePlans(t *testing.T) {
	l := lineAfter(t)
	do(t, l, Accepter, plan(t, l, "53: 8/3 6/3", "15: 24/23 13/8", "61: 13/7 8/7", "26: 13/11 13/7"))
	do(t, l, Challenger, Propose{What: Draw})
	if do(t, l, Challenger, Play{Turn: "53: 8/3 6/3"}); l.Ply != 2 || !l.Offers[Challenger][Draw].Open {
		t.Errorf("after the answer: %+v", l.State)
	}
	refused(t, anyTurn(t, l.Game), Accepter, Accept{What: Draw}, ErrNoOffer)
	do(t, l, Challenger, Propose{What: Takeback})
	if do(t, l, Accepter, Accept{What: Takeback}); l.Ply != 0 || l.Orders[Accepter].Plans != nil {
		t.Errorf("after the takeback: %+v", l.Game)
	}
}

// shutOut has the mover on the bar, against six closed points and three spares on 13.
const shutOut = "27YBBwAAAAABAA:21"

func TestANumberIsKeptForAsLongAsNoChoiceMoves(t *testing.T) {
	refused(t, lineAfter(t).Game, Challenger, KeepNumber{}, ErrNotShutOut)
	l := from(t, shutOut)
	do(t, l, Challenger, KeepNumber{})
	do(t, l, Accepter, Play{Turn: "32: 13/8", Ply: 1})
	do(t, l, Accepter, Play{Turn: "12: 6/5 6/4", Ply: 3})
	got := fmt.Sprint(l.Turns)
	if got != "[21: pass 32: 13/10 10/8 23: pass 12: 6/4 6/5]" || l.Orders[Challenger].Passing {
		t.Errorf("got %s, and %+v", got, l.Orders)
	}

	l = from(t, shutOut)
	refused(t, l.Game, Challenger, KeepNumber{Number: 1}, engine.ErrSameNumber)
	do(t, l, Challenger, KeepNumber{Number: 4})
	do(t, l, Challenger, StopKeeping{})
	if do(t, l, Accepter, Play{Turn: "14: 13/8", Ply: 1}); l.Ply != 2 {
		t.Errorf("once stopped, it played to ply %d", l.Ply)
	}
}

func TestAnAutomaticTurnThatWouldDrawIsLeftToThePlayer(t *testing.T) {
	l := from(t, shutOut)
	do(t, l, Challenger, KeepNumber{})
	g := l.Game
	g.Ply = engine.MaxPlies - 2
	g.First = Accepter
	g = must(t, g, Accepter, Play{Turn: "32: 13/8", Ply: g.Ply})
	if g.Over() || g.ToMove() != Challenger || g.Orders[Challenger].Passing {
		t.Errorf("got %+v", g)
	}
}

func TestOnlyAForegoneGameIsPlayedOut(t *testing.T) {
	refused(t, lineAfter(t).Game, Challenger, PlayOut{}, ErrInDoubt)
	refused(t, from(t, "qAAAkCoAAAAAAA:26").Game, Challenger, PlayOut{}, ErrInDoubt)
	for _, by := range Seats() {
		l := from(t, "4P8PAAAfAAAAAA:21") // five checkers on point 1 against fifteen on point 6
		if do(t, l, by, PlayOut{}); l.Reason != BorneOff || l.Winner != Challenger || l.Ply != 5 || l.Rev != 5 {
			t.Errorf("asked by seat %d: %+v", by, l.State)
		}
	}
}
