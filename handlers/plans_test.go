package handlers_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"zarsiztavla/engine"
)

// try makes turns on the planning board, and returns its page.
func (g table) try(by user, turns ...string) reply {
	by.site.t.Helper()
	page := by.get(g.path + "/plan").follow()
	for _, turn := range turns {
		page = by.post(page.attribute("#typing form", "action"), "turn", turn).follow()
	}
	return page
}

func (g table) leave(by user, turns ...string) table {
	by.site.t.Helper()
	by.post(g.path+"/add-plan", "line", g.try(by, turns...).attribute("#add-plan", "value")).leadsTo(g.path)
	return g
}

func TestConditionalTurnsAreSecretAndPlayedInTheSameCommit(t *testing.T) {
	s := newSite(t)
	g := s.timed()
	public := func() string {
		return g.ayse.get(g.path).text("main") + g.ayse.get(g.path).attribute("#seen", "value") + g.ayse.get("/").text("main") +
			g.ayse.get("/api"+g.path).body + g.ayse.get(g.path+"/record").body + s.visitor().get(g.path).text("main")
	}
	s.wait(4 * day)
	before := public()
	g.leave(g.baris, "61: 13/7 8/7", "26: 13/11 13/7").baris.post(g.path+"/note", "text", "Kapıyı bırakma").leadsTo(g.path)
	equal(t, "what others see", public(), before)
	g.baris.get(g.path).says("Your conditional turns").says("26: 13/7 13/11").says("Kapıyı bırakma")

	state := g.play("16: 8/7 13/7").state()
	equal(t, "turns", fmt.Sprint(state.Turns[2:], state.ToMove), "[61: 13/7 8/7 26: 13/7 13/11]ayse")
	equal(t, "time left", g.left(), 5*day)
	equal(t, "notices", fmt.Sprint(g.ayse.me(), g.baris.me()), "{ayse ["+g.id+"] 2} {baris [] 1}")
	g.baris.get(g.path).says("Your conditional turn against ayse was played").omits("Your conditional turns")

	line := g.leave(g.baris, "42: 8/4 6/4", "14: 7/6 11/7").baris.get(g.path).attribute("#plans [name=line]", "value")
	g.baris.post(g.path+"/drop-plan", "line", line).leadsTo(g.path)
	equal(t, "turns once it is dropped", g.play("42: 8/4 6/4").state().Ply, 5)
}

// Pitfall 9.
func TestThePlanningBoardNeverPlaysATurn(t *testing.T) {
	s := newSite(t)
	g := s.playing()
	board := g.try(g.baris, "53: 8/3 6/3").says("Nothing here is played")
	g.play("53: 8/3 6/3")
	tried := g.baris.post(board.attribute("#move form", "action"), "turn", "15: 24/23 13/8", "ply", "1").follow()
	equal(t, "turns", g.state().Ply, 1)
	equal(t, "ways to save", tried.says("The game has moved on").find("#add-plan").Length(), 0)
	g.baris.post(board.attribute("#move form", "action"), "turn", "15: 24/19").is(422).says("closed")
	s.signUp("cem").get(g.path + "/plan").is(403)
	for _, line := range []string{"7-", "x", "0-5zzzz", "-1-"} {
		g.baris.get(g.path + "/plan/" + line).leadsTo(g.path)
	}
}

func TestTheRestOfAForegoneGameIsPlayedOutAndReplays(t *testing.T) {
	g := newSite(t).playing()
	g.ayse.post(g.path + "/play-out").is(409).says("not certain")
	for g.ayse.get(g.path).find("#play-out").Length() == 0 {
		p := must(engine.ParsePosition(g.state().Position))
		left := func(t engine.Turn) int { return p.Play(t).Pips() + p.Play(t).Flipped().Pips() }
		g.play(slices.MinFunc(p.AppendTurns(nil), func(a, b engine.Turn) int { return left(a) - left(b) }).String())
	}
	before, told := g.state().Ply, g.baris.get(g.path).text("#play-out")
	state := g.do(g.baris, "play-out").state()
	equal(t, "baris was told that he wins", strings.HasPrefix(told, "You win"), state.Winner == "baris")
	if state.Reason != "borne-off" || state.Ply <= before || len(state.Turns) != state.Ply || len(state.Automatic) != state.Ply-before {
		t.Errorf("from turn %d: %+v", before, state)
	}
}

func TestGoingOnToTheNextGameIsASetting(t *testing.T) {
	s := newSite(t)
	g := s.playing()
	other := seat(g.ayse, g.baris).pick(5, 3)
	equal(t, "fields by default", g.ayse.get(g.path).find("[name=onward]").Length(), 0)
	g.ayse.post("/settings/preferences", "onward", "on").is(303)
	onward := g.ayse.get(g.path).attribute("#move [name=onward]", "value")
	g.ayse.post(g.path+"/turn", "ply", "0", "turn", "53: 8/3 6/3", "onward", onward).leadsTo(other.path)
	equal(t, "button", g.ayse.get(g.path).attribute("#next-game", "href"), other.path)

	g.play("15: 24/23 13/8").baris.listen(other.id)
	g.ayse.post(other.path+"/turn", "ply", "0", "turn", "53: 8/3 6/3", "onward", onward).leadsTo(other.path) // baris is there
}

func TestTheComputerGrantsATakeback(t *testing.T) {
	s := newSite(t)
	g := s.visitor().against(1)
	s.computer()
	before := g.state()
	g.handOver()
	s.computer()
	g.do(g.ayse, "offer-takeback")
	s.computer()
	equal(t, "position", g.state().Position, before.Position)
}

// shutOut is a game from 5 against 3 whose last turn but one leaves ayse with no move.
func shutOut() []string {
	return strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/shut-out.txt")))), "\n")
}

func TestAPlayerWhoIsShutOutCanKeepTheirNumber(t *testing.T) {
	g := newSite(t).playing()
	g.ayse.post(g.path + "/keep-number").is(409)
	turns := shutOut()
	g.play(turns[:len(turns)-1]...)
	g.ayse.post(g.ayse.get(g.path).attribute("#keep-number form", "action")).follow().says("Your number is kept for you")
	g.baris.get(g.path).omits("is kept")
	state := g.play(turns[len(turns)-1]).state()
	equal(t, "turns", fmt.Sprint(state.Ply-len(turns), state.ToMove), "2baris")
	g.baris.get(g.path).says("ayse passed automatically")
	g.do(g.ayse, "stop-keeping").ayse.get(g.path).omits("is kept")
}

// Pitfall 36.
func TestBothPlayersAreToldOfEachAutomaticTurn(t *testing.T) {
	g := newSite(t).playing()
	g.leave(g.baris, "53: 8/3 6/3", "15: 24/23 13/8", "61: 13/7 8/7", "26: 13/11 13/7").play("53: 8/3 6/3")
	equal(t, "marked", g.ayse.get(g.path).says("baris had left a conditional turn").find(".turns .automatic").Length(), 1)
	equal(t, "in the API", fmt.Sprint(g.play("61: 13/7 8/7").play("42: 8/4 6/4").state().Automatic), "[2 4]")

	g.baris.get("/notifications").says("Your conditional turn against ayse was played")
	back := g.baris.get(g.path).says("5 turns have been played since the last that you played yourself")
	equal(t, "missed and automatic", fmt.Sprint(back.find(".turns .missed").Length(), back.find(".turns .automatic").Length()), "5 2")
	equal(t, "in the replay", g.baris.get(g.path+"/replay").find(".turns .automatic").Length(), 2)
	g.rush(1).baris.get(g.path).omits("since the last that").omits("Your conditional turn against")
}
