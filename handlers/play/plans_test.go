package play_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/handlers/sitetest"
)

func TestConditionalTurnsAreSecretAndPlayedInTheSameCommit(t *testing.T) {
	s := sitetest.New(t)
	g := s.Timed()
	public := func() string {
		return g.Ayse.Get(g.Path).
			Text("main") +
			g.Ayse.Get(g.Path).
				Attribute("#seen", "value") +
			g.Ayse.Get("/").
				Text("main") +
			g.Ayse.Get(
				"/api"+g.Path,
			).Body + g.Ayse.Get(
			g.Path+"/record",
		).Body + s.Visitor().
			Get(g.Path).
			Text("main")
	}
	s.Wait(4 * sitetest.Day)
	before := public()
	g.Leave(g.Baris, "61: 13/7 8/7", "26: 13/11 13/7").Baris.Post(g.Path+"/note", "text", "Kapıyı bırakma").LeadsTo(g.Path)
	sitetest.Equal(t, "what others see", public(), before)
	g.Baris.Get(g.Path).Says("Your conditional turns").Says("26: 13/7 13/11").Says("Kapıyı bırakma")

	state := g.Play("16: 8/7 13/7").State()
	sitetest.Equal(t, "turns", fmt.Sprint(state.Turns[2:], state.ToMove), "[61: 13/7 8/7 26: 13/7 13/11]ayse")
	sitetest.Equal(t, "time left", g.Left(), 5*sitetest.Day)
	sitetest.Equal(t, "notices", fmt.Sprint(g.Ayse.Me(), g.Baris.Me()), "{ayse ["+g.ID+"] 2} {baris [] 1}")
	g.Baris.Get(g.Path).Says("Your conditional turn against ayse was played").Omits("Your conditional turns")

	line := g.Leave(g.Baris, "42: 8/4 6/4", "14: 7/6 11/7").Baris.Get(g.Path).Attribute("#plans [name=line]", "value")
	g.Baris.Post(g.Path+"/drop-plan", "line", line).LeadsTo(g.Path)
	sitetest.Equal(t, "turns once it is dropped", g.Play("42: 8/4 6/4").State().Ply, 5)
}

// Pitfall 9.
func TestThePlanningBoardNeverPlaysATurn(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing()
	board := g.Try(g.Baris, "53: 8/3 6/3").Says("Nothing here is played")
	g.Play("53: 8/3 6/3")
	tried := g.Baris.Post(board.Attribute("#move form", "action"), "turn", "15: 24/23 13/8", "ply", "1").Follow()
	sitetest.Equal(t, "turns", g.State().Ply, 1)
	sitetest.Equal(t, "ways to save", tried.Says("The game has moved on").Find("#add-plan").Length(), 0)
	g.Baris.Post(board.Attribute("#move form", "action"), "turn", "15: 24/19").Is(422).Says("closed")
	s.SignUp("cem").Get(g.Path + "/plan").Is(403)
	for _, line := range []string{"7-", "x", "0-5zzzz", "-1-"} {
		g.Baris.Get(g.Path + "/plan/" + line).LeadsTo(g.Path)
	}
}

func TestTheRestOfAForegoneGameIsPlayedOutAndReplays(t *testing.T) {
	g := sitetest.New(t).Playing()
	g.Ayse.Post(g.Path + "/play-out").Is(409).Says("not certain")
	for g.Ayse.Get(g.Path).Find("#play-out").Length() == 0 {
		p := sitetest.Must(engine.ParsePosition(g.State().Position))
		left := func(t engine.Turn) int { return p.Play(t).Pips() + p.Play(t).Flipped().Pips() }
		g.Play(slices.MinFunc(p.AppendTurns(nil), func(a, b engine.Turn) int { return left(a) - left(b) }).String())
	}
	before, told := g.State().Ply, g.Baris.Get(g.Path).Text("#play-out")
	state := g.Do(g.Baris, "play-out").State()
	sitetest.Equal(t, "baris was told that he wins", strings.HasPrefix(told, "You win"), state.Winner == "baris")
	if state.Reason != "borne-off" || state.Ply <= before || len(state.Turns) != state.Ply ||
		len(state.Automatic) != state.Ply-before {
		t.Errorf("from turn %d: %+v", before, state)
	}
}

func TestGoingOnToTheNextGameIsASetting(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing()
	other := sitetest.Seat(g.Ayse, g.Baris).Pick(5, 3)
	sitetest.Equal(t, "fields by default", g.Ayse.Get(g.Path).Find("[name=onward]").Length(), 0)
	g.Ayse.Post("/settings/preferences", "onward", "on").Is(303)
	onward := g.Ayse.Get(g.Path).Attribute("#move [name=onward]", "value")
	g.Ayse.Post(g.Path+"/turn", "ply", "0", "turn", "53: 8/3 6/3", "onward", onward).LeadsTo(other.Path)
	sitetest.Equal(t, "button", g.Ayse.Get(g.Path).Attribute("#next-game", "href"), other.Path)

	g.Play("15: 24/23 13/8").Baris.Listen(other.ID)
	g.Ayse.Post(other.Path+"/turn", "ply", "0", "turn", "53: 8/3 6/3", "onward", onward).
		LeadsTo(other.Path)
	// baris is there
}

func TestTheComputerGrantsATakeback(t *testing.T) {
	s := sitetest.New(t)
	g := s.Visitor().Against(1)
	s.Computer()
	before := g.State()
	g.HandOver()
	s.Computer()
	g.Do(g.Ayse, "offer-takeback")
	s.Computer()
	sitetest.Equal(t, "position", g.State().Position, before.Position)
}

func TestAPlayerWhoIsShutOutCanKeepTheirNumber(t *testing.T) {
	g := sitetest.New(t).Playing()
	g.Ayse.Post(g.Path + "/keep-number").Is(409)
	turns := sitetest.ShutOut()
	g.Play(turns[:len(turns)-1]...)
	g.Ayse.Post(g.Ayse.Get(g.Path).Attribute("#keep-number form", "action")).Follow().Says("Your number is kept for you")
	g.Baris.Get(g.Path).Omits("is kept")
	state := g.Play(turns[len(turns)-1]).State()
	sitetest.Equal(t, "turns", fmt.Sprint(state.Ply-len(turns), state.ToMove), "2baris")
	g.Baris.Get(g.Path).Says("ayse passed automatically")
	g.Do(g.Ayse, "stop-keeping").Ayse.Get(g.Path).Omits("is kept")
}

// Pitfall 36.
func TestBothPlayersAreToldOfEachAutomaticTurn(t *testing.T) {
	g := sitetest.New(t).Playing()
	g.Leave(g.Baris, "53: 8/3 6/3", "15: 24/23 13/8", "61: 13/7 8/7", "26: 13/11 13/7").Play("53: 8/3 6/3")
	sitetest.Equal(
		t,
		"marked",
		g.Ayse.Get(g.Path).Says("baris had left a conditional turn").Find(".turns .automatic").Length(),
		1,
	)
	sitetest.Equal(t, "in the API", fmt.Sprint(g.Play("61: 13/7 8/7").Play("42: 8/4 6/4").State().Automatic), "[2 4]")

	g.Baris.Get("/notifications").Says("Your conditional turn against ayse was played")
	back := g.Baris.Get(g.Path).Says("5 turns have been played since the last that you played yourself")
	sitetest.Equal(
		t,
		"missed and automatic",
		fmt.Sprint(back.Find(".turns .missed").Length(), back.Find(".turns .automatic").Length()),
		"5 2",
	)
	sitetest.Equal(t, "in the replay", g.Baris.Get(g.Path+"/replay").Find(".turns .automatic").Length(), 2)
	g.Rush(1).Baris.Get(g.Path).Omits("since the last that").Omits("Your conditional turn against")
}
