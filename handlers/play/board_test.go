package play_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/handlers/sitetest"
)

// Pitfall 13.
func TestEachPlayerIsToldTheirColourAndTheirWay(t *testing.T) {
	g := sitetest.New(t).Playing()
	g.Baris.Post("/settings/preferences", "home", "left")
	for u, side := range map[*sitetest.User]string{&g.Ayse: "right", &g.Baris: "left"} {
		page := u.Get(g.Path).
			Says("You are light, with your home at the bottom " + side)
		sitetest.Equal(t, "at the bottom", page.Text(".player.light:has(.you) .name"), u.Name)
		sitetest.Equal(t, "the way round", page.Find(".course").Length(), 1)
	}
	sitetest.Equal(t, "a spectator's side", g.Ayse.Site.Visitor().Get(g.Path).Find(".you, .places").Length(), 0)
}

func TestTheBoardIsPutIntoWordsInTheReadersPoints(t *testing.T) {
	g := sitetest.New(t).Playing().Play("53: 24/21 13/8", "25: 6/4* 13/8")
	g.Ayse.Get(g.Path).
		Says("Last turn, baris: from 12 to 17; from 19 to 21, a hit.").
		Says("Light checkers (ayse), by point. the bar: 1; 24: 1; 13: 4; 8: 4; 6: 5.").
		Says("Dark checkers (baris), by point. 1: 2; 12: 4; 17: 4; 19: 4; 21: 1.")
}

func TestThePageWarnsOfARepeatAndAsksBeforeADraw(t *testing.T) {
	turns := circling()
	g := sitetest.New(t).Playing()
	p, _ := engine.Start(5, 3)
	seen, warnings := map[string]bool{p.String() + "0": true}, 0
	for ply, text := range turns[:len(turns)-1] {
		page := []sitetest.User{g.Ayse, g.Baris}[ply%2].HTMX().
			Post(g.Path+"/turn", "ply", strconv.Itoa(ply), "turn", text, "wary", "on").
			Is(200)
		turn, _ := p.ParseTurn(text)
		p = p.Play(turn)
		key := p.String() + strconv.Itoa((ply+1)%2)
		sitetest.Equal(t, fmt.Sprint("warned after turn ", ply), page.Find("#repeated").Length() == 1, seen[key])
		seen[key], warnings = true, warnings+page.Find("#repeated").Length()
	}
	sitetest.Equal(t, "any warning", warnings > 0, true)

	ply := len(turns) - 1
	last := []sitetest.User{g.Ayse, g.Baris}[ply%2]
	sitetest.Equal(t, "forms that ask", last.Get(g.Path).Find("form:has([name=turn]):not(:has([name=wary]))").Length(), 0)
	asked := last.Post(g.Path+"/turn", "ply", strconv.Itoa(ply), "turn", turns[ply], "wary", "on").
		Is(422).
		Says("would end in a draw")
	sitetest.Equal(t, "ply", g.State().Ply, ply)
	sitetest.Equal(t, "asks again", asked.Find("[name=wary]").Length(), 0)
	g.Turn(last, ply, asked.Attribute("#would-draw [name=turn]", "value")).Follow().Says("for the third time")
}

func TestALessonIsJudgedWithoutAnAccount(t *testing.T) {
	visitor := sitetest.New(t).Visitor()
	visitor.Post("/learn/9/turn", "turn", "34: 2/off 1/off").Follow().Says("They cannot get both off")
	visitor.Post("/learn/9/turn", "turn", "64: 2/off 1/off").Follow().Says("You left a 5 or a 6")
	sitetest.Equal(
		t,
		"typed",
		visitor.Post("/learn/1/turn", "turn", "53: 8/3").Is(422).Attribute("#turn", "value"),
		"53: 8/3",
	)
}

func TestTheLessonsOnThePickAndTheCount(t *testing.T) {
	visitor := sitetest.New(t).Visitor()
	sitetest.Equal(t, "the hidden pick", visitor.Get("/learn/10").Omits("picked 4").Find("#lock").Length(), 1)
	visitor.Get("/learn/10?number=6").Says("picked 4, so you move first")
	visitor.Get("/learn/10?number=1").Says("picked 4, and move first")
	visitor.Get("/learn/10?number=4").Says("you would both pick again")
	sitetest.Equal(t, "no number", visitor.Get("/learn/10?number=9").Find("#lock").Length(), 1)
	sitetest.Equal(t, "countdown", visitor.Get("/learn/11").Text(".countdown.loud"), "Count in 1 turn. They would win")
	visitor.Post("/learn/11/turn", "turn", "56: bar/14").Follow().Says("You still have more pips")
	visitor.Post("/learn/11/turn", "turn", "46: bar/21* 21/15").Follow().Says("Now you know the game")
}

func TestTheRulesPicturesShowWhatTheirCaptionsSay(t *testing.T) {
	page := sitetest.New(t).Visitor().Get("/rules")
	sitetest.Equal(t, "the count", page.Text("#count .countdown"), "Count in 8 turns. You would win")
	sitetest.Equal(t, "the score", page.Text(".points .unseen"), "2 points, in a match to 5.3 points, in a match to 5.")
}

func TestALessonSaysWhenTheNumberIsTheMistake(t *testing.T) {
	visitor := sitetest.New(t).Visitor()
	visitor.Get("/learn/2?turn=21:8/5").Says("Choose another number.")
	visitor.Get("/learn/2?turn=51:13/7").Says("From 18 to 13").Omits("Choose another number.")
}

func TestProgressIsKeptAndGoesWithTheAccount(t *testing.T) {
	s := sitetest.New(t)
	phone, daily := s.Visitor(), puzzle.Daily(s.Now())
	phone.Post("/learn/1/turn", "turn", "53: 13/5").Follow()
	phone.Post(fmt.Sprint("/puzzles/", daily, "/turn"), "turn", daily.Puzzle().Answer.String()).Follow()
	check := func(u sitetest.User) {
		sitetest.Equal(
			t,
			"the lessons",
			u.Get("/learn/lessons").Attribute("a:has(.passed)", "href")+u.Get("/learn").Attribute("#next-lesson", "href"),
			"/learn/1/learn/2",
		)
		u.Get("/puzzles").Says("You have solved today's puzzle")
	}
	check(phone)
	phone.Post("/signup", "username", "ayse", "password", sitetest.GoodPassword).LeadsTo("/")
	check(s.SignIn("ayse", sitetest.GoodPassword).By)
	s.Wait(sitetest.Day)
	phone.Get("/puzzles").Omits("You have solved")
}

func TestTurkishPagesSpellATurnInTurkish(t *testing.T) {
	turns := sitetest.ShutOut()
	g := sitetest.New(t).Playing().Play(turns[:len(turns)-1]...)
	g.Do(g.Ayse, "keep-number")
	sitetest.Equal(
		t,
		"English words",
		strings.Count(g.Ayse.With("Accept-Language", "tr").Get(g.Path+"?show=all").Says(": gele").Text(".turns"), "pass"),
		0,
	)
	u := g.Ayse.Site.Visitor().With("Accept-Language", "tr")
	u.Get("/analysis/qAAAkCoAAAAAAA:26").Says("16: 6/çık 1/çık").Says("beraberlik yarım").Omits("ihtimal")
	u.Post("/analysis/qAAAkCoAAAAAAA:26/turn", "turn", "16: 6/çık 1/çık").Is(303)
}
