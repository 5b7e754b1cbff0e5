package challenges_test

import (
	"fmt"
	"net/http"
	"path"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"zarsiztavla/handlers/sitetest"
)

// resigned has a player give a game up, after picks that any odds allow.
func resigned(g sitetest.Game, loser sitetest.User) sitetest.Game {
	g.Ayse.Site.T.Helper()
	return g.Pick(6, 5).Do(loser, "resign")
}

// moved is the game at another path, between the same two.
func moved(g sitetest.Game, to string) sitetest.Game {
	return sitetest.GameOf(g.Ayse, g.Baris, path.Base(to))
}

// rematched has both ask for a rematch with no field.
func rematched(g sitetest.Game) sitetest.Game {
	g.Ayse.Site.T.Helper()
	return moved(g, g.Do(g.Baris, "rematch").Ayse.Post(g.Path+"/rematch").Location())
}

// press sends the form within an element of a page, with its hidden fields and its button's.
func press(u sitetest.User, page, within string) sitetest.Reply {
	u.Site.T.Helper()
	var fields []string
	shown := u.Get(page)
	shown.Find(within + " form [name]").Each(func(_ int, field *goquery.Selection) {
		fields = append(fields, field.AttrOr("name", ""), field.AttrOr("value", ""))
	})
	return u.Post(shown.Attribute(within+" form", "action"), fields...)
}

func proposal(u sitetest.User, g sitetest.Game) string {
	u.Site.T.Helper()
	return u.Get(g.Path).Text("#proposal b")
}

func TestAfterTwoWinsRunningARematchProposesTheNextStep(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	first := resigned(sitetest.Seat(ayse, baris, "odds", "2"), ayse)
	aborted := rematched(first).Do(ayse, "abort")
	g := resigned(rematched(aborted), ayse)
	sitetest.Equal(t, "after one win, and after no result", proposal(baris, first)+proposal(baris, aborted), "")
	sitetest.Equal(t, "to the taker", proposal(baris, g), "You now need only 1!")
	sitetest.Equal(t, "to the giver", proposal(ayse, g), "They now need only 1.")
	s.Visitor().Get(g.Path).Omits("need only")

	same := rematched(g)
	sitetest.Equal(t, "with no field", same.Given(), "ayse 2")
	g = resigned(same, ayse)
	press(baris, g.Path, "#proposal").LeadsTo(g.Path)
	ayse.Get(g.Path).Says("baris offers a rematch").Says("you play without 1")
	g = resigned(moved(g, ayse.Post(g.Path+"/rematch", "odds", "1").Location()), ayse)
	sitetest.Equal(t, "the next step, where the count starts afresh", g.Given()+proposal(baris, g), "ayse 1")

	g = resigned(rematched(g), ayse)
	sitetest.Equal(t, "at the last step", proposal(baris, g), "You are ready for an even game!")
	press(ayse, g.Path, "#proposal").LeadsTo(g.Path)
	offered := baris.Get(g.Path)
	sitetest.Equal(t, "the offer says so", strings.HasSuffix(offered.Text("#rematch .warning"), "Even game"), true)
	even := baris.Post(offered.Attribute(`#rematch [action$="/accept"]`, "action")).Location()
	sitetest.Equal(t, "once it is accepted", moved(g, even).Given(), "")
}

func TestNobodyLandsInARematchAtOddsThatTheyDidNotAskFor(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	g := resigned(sitetest.Seat(ayse, baris, "odds", "1"), baris)
	rematch := g.Path + "/rematch"
	offer := func() string { return baris.Get(g.Path).Attribute(`#rematch [action$="/accept"]`, "action") }
	for _, refused := range [][]string{{"odds", "5"}, {"odds", "1", "giver", "you"}, {"unrated", "maybe"}} {
		ayse.Post(rematch, refused...).Is(http.StatusUnprocessableEntity)
	}

	ayse.Post(rematch, "odds", "2").LeadsTo(g.Path)
	first := offer()
	ayse.Post(rematch, "odds", "2").LeadsTo(g.Path)
	baris.Post(rematch).LeadsTo(g.Path)
	sitetest.Equal(t, "after a second tap, and a request for the same terms", offer(), first)
	ayse.Post(rematch, "odds", "3").LeadsTo(g.Path)
	baris.Post(first).Is(http.StatusConflict)

	// Each asks to give 4, which is not the same game.
	for _, reply := range sitetest.Together(
		func() sitetest.Reply { return ayse.Post(rematch, "odds", "4") },
		func() sitetest.Reply { return baris.Post(rematch, "odds", "4") },
	) {
		reply.LeadsTo(g.Path)
	}
	baris.Post(rematch, "odds", "0").LeadsTo(g.Path)
	sitetest.Equal(t, "offers that are left", ayse.Get("/").Find(".item.challenge").Length(), 1)
	even := ayse.Post(rematch, "odds", "0").Location()
	sitetest.Equal(t, "the odds that both named", moved(g, even).Given(), "")
	baris.Post(rematch, "odds", "4").LeadsTo(even)
}

func TestARatedPairIsToldOfUnratedOddsAndStrangersAreLeftAlone(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	ayse.Seek("3")
	g := resigned(sitetest.GameOf(ayse, baris, path.Base(baris.Seek("3"))), baris)
	for range 2 {
		g = resigned(rematched(g), baris)
		ayse.Get(g.Path).Says("Offer a rematch").Omits("odds of").Omits("Other odds")
	}

	g = resigned(sitetest.Rated(ayse, baris), baris)
	page := ayse.Get(g.Path)
	sitetest.Equal(t, "the proposal", page.Text("#proposal small"), "Odds: you play without 1 · Unrated")
	sitetest.Equal(t, "the main button", page.Text("#onward .primary"), "Same terms")
	sitetest.Equal(t, "untold", ayse.Token().Post(g.Path+"/rematch", "odds", "1").Code(), "422 rated_odds")
	press(ayse, g.Path, "#proposal").LeadsTo(g.Path)
	sitetest.Equal(t, "the warning", baris.Get(g.Path).Text("#now-unrated"), "A game at odds is never rated.")
	baris.Post(g.Path+"/rematch", "odds", "0", "unrated", "on").LeadsTo(g.Path)
	sitetest.Equal(t, "an even rematch is rated", moved(g, ayse.Post(g.Path+"/rematch").Location()).State().Rated, true)
}

func TestNewGameSuggestsOddsFromRatingsAndThenFromResults(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	const form = "/new/friend?opponent=Baris"
	suggested := func() string { return ayse.Get(form).Text("#suggestion a") }
	chosen := func(page sitetest.Reply) string {
		return page.Attribute("[name=odds][checked]", "value") + page.Attribute("[name=giver][checked]", "value")
	}
	ayse.SetRating(100)
	sitetest.Equal(t, "against a provisional rating", suggested(), "")
	baris.SetRating(9000)
	page := ayse.Get(form).Says("This goes by your ratings.")
	sitetest.Equal(t, "by ratings, and by default", suggested()+", "+chosen(page), "Take 4, 0me")
	sitetest.Equal(t, "once taken", chosen(ayse.Get(page.Attribute("#take-suggestion", "href"))), "4them")
	ayse.HTMX().Get(form).Says("Take 4").Omits("Invite")
	for _, other := range []string{"ayse", "nobody", "computer-1"} {
		sitetest.Equal(t, other, ayse.Get("/new/friend?opponent="+other).Text("#suggestion"), "")
	}
	sitetest.Equal(t, "to a visitor", s.Visitor().Get(form).Text("#suggestion"), "")

	// A match is one result, though each of these has two games.
	for _, want := range []string{"You played at these odds last time.", "You now need only 2!"} {
		match := sitetest.Seat(baris, ayse, append(sitetest.MatchTo("3"), "odds", "3")...)
		resigned(resigned(match, baris).Latest(), baris)
		sitetest.Equal(t, "after a match", ayse.Get(form).Text("#suggestion b"), want)
	}
	resigned(sitetest.Rated(ayse, baris), ayse)
	sitetest.Equal(t, "after an even game in between", suggested(), "Take 2")
	baris.Post("/users/ayse/block").Location()
	sitetest.Equal(t, "once blocked", suggested(), "")
}

func TestTheComputerOffersOddsAfterTwoLossesAndAsksForThemAfterAWin(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	// play has the computer or Ayse give up the game at a path.
	play := func(at string, wins bool) sitetest.Game {
		t.Helper()
		g := sitetest.GameOf(ayse, sitetest.User{}, path.Base(at))
		for number := 6; g.State().Status == "picking"; number-- {
			ayse.Post(at+"/pick", "number", strconv.Itoa(number)).LeadsTo(at)
		}
		if !wins {
			return g.Do(ayse, "resign")
		}
		g.ComputerResigns()
		return g
	}
	begin := func(fields ...string) string { return ayse.Post("/challenges", fields...).Location() }
	buttons := func(g sitetest.Game) string {
		page := ayse.Get(g.Path)
		labels := page.Find("#onward button").Map(func(_ int, b *goquery.Selection) string { return b.Text() })
		return strings.ReplaceAll(fmt.Sprint(labels, " ", page.Text("#onward .primary")), "\u00a0", " ")
	}

	sitetest.Equal(t, "after one loss", buttons(play(begin("bot", "5"), false)), "[Play again] Play again")
	g := play(begin("bot", "5"), false)
	sitetest.Equal(t, "after two, to a newcomer", buttons(g), "[Take 4 Play again] Take 4")
	g = play(press(ayse, g.Path, "#proposal").Location(), true)
	sitetest.Equal(t, "the odds taken", g.Given(), "computer-5 4")

	taking := []string{"bot", "1", "odds", "2", "giver", "them"}
	sitetest.Equal(t, "after a win at odds", buttons(play(begin(taking...), true)), "[Play again] Play again")
	sitetest.Equal(t, "after two", proposal(ayse, play(begin(taking...), true)), "You now need only 1!")

	g = play(begin("bot", "1"), true)
	sitetest.Equal(t, "after an even win", buttons(g), "[Give 1 Play again Try Casual] Try Casual")
	g = play(press(ayse, g.Path, "#proposal").Location(), true)
	sitetest.Equal(t, "the odds given", g.Given(), "ayse 1")
	sitetest.Equal(t, "odds at the next level", ayse.Get(g.Path).Find("form:has(.primary) [name=odds]").Length(), 0)
}
