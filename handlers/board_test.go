package handlers_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/puzzle"
)

// Pitfall 13.
func TestEachPlayerIsToldTheirColourAndTheirWay(t *testing.T) {
	g := newSite(t).playing()
	g.baris.post("/settings/preferences", "home", "left")
	for u, side := range map[*user]string{&g.ayse: "right", &g.baris: "left"} {
		page := u.get(g.path).says("You have the light checkers. They go from 24 round to 1, to your home at the bottom " + side)
		equal(t, "at the bottom", page.text(".player.light:has(.you) .name"), u.name)
		equal(t, "the way round", page.find(".course").Length(), 1)
	}
	equal(t, "a spectator's side", g.ayse.site.visitor().get(g.path).find(".you, .places").Length(), 0)
}

func TestTheBoardIsPutIntoWordsInTheReadersPoints(t *testing.T) {
	g := newSite(t).playing().play("53: 24/21 13/8", "25: 6/4* 13/8")
	g.ayse.get(g.path).
		says("Last turn, baris: from 12 to 17; from 19 to 21, a hit.").
		says("Light checkers (ayse), by point. the bar: 1; 24: 1; 13: 4; 8: 4; 6: 5.").
		says("Dark checkers (baris), by point. 1: 2; 12: 4; 17: 4; 19: 4; 21: 1.")
}

func TestThePageWarnsOfARepeatAndAsksBeforeADraw(t *testing.T) {
	turns := circling()
	g := newSite(t).playing()
	p, _ := engine.Start(5, 3)
	seen, warnings := map[string]bool{p.String() + "0": true}, 0
	for ply, text := range turns[:len(turns)-1] {
		page := []user{g.ayse, g.baris}[ply%2].htmx().post(g.path+"/turn", "ply", strconv.Itoa(ply), "turn", text, "wary", "on").is(200)
		turn, _ := p.ParseTurn(text)
		p = p.Play(turn)
		key := p.String() + strconv.Itoa((ply+1)%2)
		equal(t, fmt.Sprint("warned after turn ", ply), page.find("#repeated").Length() == 1, seen[key])
		seen[key], warnings = true, warnings+page.find("#repeated").Length()
	}
	equal(t, "any warning", warnings > 0, true)

	ply := len(turns) - 1
	last := []user{g.ayse, g.baris}[ply%2]
	equal(t, "forms that ask", last.get(g.path).find("form:has([name=turn]):not(:has([name=wary]))").Length(), 0)
	asked := last.post(g.path+"/turn", "ply", strconv.Itoa(ply), "turn", turns[ply], "wary", "on").is(422).says("would end in a draw")
	equal(t, "ply", g.state().Ply, ply)
	equal(t, "asks again", asked.find("[name=wary]").Length(), 0)
	g.turn(last, ply, asked.attribute("#would-draw [name=turn]", "value")).follow().says("for the third time")
}

func TestALessonIsJudgedWithoutAnAccount(t *testing.T) {
	visitor := newSite(t).visitor()
	visitor.post("/learn/9/turn", "turn", "34: 2/off 1/off").follow().says("They cannot get both off")
	visitor.post("/learn/9/turn", "turn", "64: 2/off 1/off").follow().says("You left a 5 or a 6")
	equal(t, "typed", visitor.post("/learn/1/turn", "turn", "53: 8/3").is(422).attribute("#turn", "value"), "53: 8/3")
}

func TestTheLessonsOnThePickAndTheCount(t *testing.T) {
	visitor := newSite(t).visitor()
	equal(t, "the hidden pick", visitor.get("/learn/10").omits("picked 4").find("#lock").Length(), 1)
	visitor.get("/learn/10?number=6").says("picked 4, so you move first")
	visitor.get("/learn/10?number=1").says("picked 4, and moves first")
	visitor.get("/learn/10?number=4").says("you would both pick again")
	equal(t, "no number", visitor.get("/learn/10?number=9").find("#lock").Length(), 1)
	equal(t, "countdown", visitor.get("/learn/11").text(".countdown.loud"), "Count in 1 turn. They would win")
	visitor.post("/learn/11/turn", "turn", "56: bar/14").follow().says("You still have more pips")
	visitor.post("/learn/11/turn", "turn", "46: bar/21* 21/15").follow().says("Now you know the game")
}

func TestTheRulesPicturesShowWhatTheirCaptionsSay(t *testing.T) {
	page := newSite(t).visitor().get("/rules")
	equal(t, "the count", page.text("#count .countdown"), "Count in 8 turns. You would win")
	equal(t, "the score", page.text(".points .unseen"), "2 points, in a match to 5.3 points, in a match to 5.")
}

func TestALessonSaysWhenTheNumberIsTheMistake(t *testing.T) {
	visitor := newSite(t).visitor()
	visitor.get("/learn/2?turn=21:8/5").says("Choose another number.")
	visitor.get("/learn/2?turn=51:13/7").says("From 18 to 13").omits("Choose another number.")
}

func TestProgressIsKeptAndGoesWithTheAccount(t *testing.T) {
	s := newSite(t)
	phone, daily := s.visitor(), puzzle.Daily(s.now())
	phone.post("/learn/1/turn", "turn", "53: 13/5").follow()
	phone.post(fmt.Sprint("/puzzles/", daily, "/turn"), "turn", daily.Puzzle().Answer.String()).follow()
	check := func(u user) {
		equal(t, "the lessons", u.get("/learn").text(".steps .passed")+u.get("/learn").text(".steps [aria-current]"), "12")
		u.get("/puzzles").says("You have solved today's puzzle")
	}
	check(phone)
	phone.post("/signup", "username", "ayse", "password", goodPassword).leadsTo("/")
	check(s.signIn("ayse", goodPassword).by)
	s.wait(day)
	phone.get("/puzzles").omits("You have solved")
}

func TestTurkishPagesSpellATurnInTurkish(t *testing.T) {
	turns := shutOut()
	g := newSite(t).playing().play(turns[:len(turns)-1]...)
	g.do(g.ayse, "keep-number")
	equal(t, "English words", strings.Count(g.ayse.with("Accept-Language", "tr").get(g.path+"?show=all").says(": gele").text(".turns"), "pass"), 0)
	u := g.ayse.site.visitor().with("Accept-Language", "tr")
	u.get("/analysis/qAAAkCoAAAAAAA:26").says("16: 6/çık 1/çık").says("Beklenen").omits("ihtimal")
	u.post("/analysis/qAAAkCoAAAAAAA:26/turn", "turn", "16: 6/çık 1/çık").is(303)
}
