package play_test

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"zarsiztavla/handlers/sitetest"
)

// menuOf lists the rows of a game's menu by their IDs.
func menuOf(page sitetest.Reply) string {
	rows := page.Find("#game-menu > .list > li:not([hidden])")
	return strings.Join(rows.Map(func(_ int, row *goquery.Selection) string {
		return strings.TrimPrefix(row.AttrOr("id", row.Children().AttrOr("id", "")), "open-")
	}), " ")
}

func TestTheMenuOffersOnlyWhatApplies(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	g := sitetest.Seat(ayse, baris, "days", "3").UnderWay()
	sitetest.Equal(t, "on one's turn", menuOf(ayse.Get(g.Path)),
		"offer-takeback offer-draw give-up plan note typing sharing game-record report block")
	sitetest.Equal(t, "while waiting", menuOf(baris.Get(g.Path)),
		"offer-takeback offer-draw give-up plan give-time note sharing game-record report block")
	sitetest.Equal(t, "watching", menuOf(s.Visitor().Get(g.Path)), "sharing game-record report")
	sitetest.Equal(t, "over", menuOf(g.Do(ayse, "resign").Ayse.Get(g.Path)), "note sharing game-record report block")
	sitetest.Equal(t, "on one device", menuOf(ayse.Get("/local/53-5idgd")), "typing new-local sharing game-record")
}

func TestAGameWithTheComputerHasNoNoteNoReportAndNoNoticeOfItsResult(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	game := ayse.Post("/challenges", "bot", "1").Location()
	ayse.Post(game+"/pick", "number", "6").LeadsTo(game)
	sitetest.Equal(t, "the menu", menuOf(ayse.Get(game)), "offer-draw give-up plan coach-row typing sharing")
	sitetest.Equal(t, "a spectator's", menuOf(s.Visitor().Get(game)), "sharing")
	ayse.Post(game + "/resign").LeadsTo(game)
	sitetest.Equal(t, "unread", ayse.Me().Unread, 0)
	ayse.Get("/notifications").Omits(game)
}

func TestAGuestIsOfferedNeitherNotificationsNorABlock(t *testing.T) {
	s := sitetest.New(t)
	ayse, guest := s.SignUp("ayse"), s.Visitor()
	game := guest.Post(ayse.Post("/challenges", "days", "3").Location()+"/accept", "nickname", "Melek").Location()
	guest.Post(game+"/pick", "number", "3").Follow().Says("You can leave this page").Omits("#alerts").Omits("/block")
	ayse.Post(game+"/pick", "number", "1").Follow().Says("Turn on notifications")
}

func TestTheShareButtonSaysWhoCanOpenTheLink(t *testing.T) {
	private := sitetest.New(t).Playing()
	page := private.Ayse.Get(private.Path).Says("Anyone with the link can watch").Says("not listed")
	sitetest.Equal(t, "shared", page.Attribute("#sharing [data-share]", "data-share"), private.Path)
	public := sitetest.Seat(private.Ayse, private.Baris, "public", "on")
	public.Ayse.Get(public.Path).Says("anyone can find it").Omits("not listed")
}

func TestASpectatorIsLedOnOnlyToAPublicRematch(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris, watcher := s.SignUp("ayse"), s.SignUp("baris"), s.Visitor()
	for public, links := range map[string]int{"on": 1, "": 0} {
		g := sitetest.Seat(ayse, baris, "public", public).Won().Do(ayse, "rematch")
		seen := seenOf(watcher.Get(g.Path).Omits("watch-rematch"))
		rematch := baris.Post(g.Path + "/rematch").Location()
		sitetest.Equal(t, "links, with public="+public, watcher.Get(g.Path).Find(`[href="`+rematch+`"]`).Length(), links)
		sitetest.Equal(t, "news, with public="+public, seenOf(watcher.Get(g.Path)) != seen, links == 1)
	}
}

func TestARematchOfferGivesAllItsTerms(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "clock", "600+5", "rated", "on").Won()
	g.Ayse.Post(g.Path + "/rematch").Follow()
	for _, reader := range []sitetest.User{g.Ayse, g.Baris} {
		terms := reader.Get(g.Path).Text("#rematch small")
		sitetest.Equal(t, terms, strings.Contains(terms, "10+5") && strings.Contains(terms, "Rated"), true)
	}
}

func TestAScoreIsWholeAndASpectatorSeesItFromTheWinnersSide(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "rules", "v2", "points", "3")
	g.Lost(g.Ayse)
	const score = "#score .whole:last-child"
	sitetest.Equal(t, "a spectator's", s.Visitor().Get(g.Path).Says("baris won this game").Text(score), "Score 2–0")
	sitetest.Equal(t, "the loser's", g.Ayse.Get(g.Path).Text(score), "Score 0–2")
}

func TestAStalledGameOffersADrawOnceAndAlsoOnOneDevice(t *testing.T) {
	turns := endingBy("no-progress", "1-0", false)
	s := sitetest.New(t)
	g := s.Playing().Play(turns...)
	sitetest.Equal(t, "offers", g.Ayse.Get(g.Path).Find(`[action$="/offer-draw"]`).Length(), 1)

	visitor, path := s.Visitor(), "/local/53-"
	for ply, turn := range turns {
		visitor.Get(path + "-draw").Is(http.StatusNotFound)
		path = visitor.Post(path+"/turn", "ply", strconv.Itoa(ply), "turn", turn).Location()
	}
	drawn := visitor.Get(path).Attribute("#agree-draw", "href")
	sitetest.Equal(t, "the address", visitor.Get(drawn).Says("agreed to a draw").Attribute("#address", "value"), drawn)
	visitor.Get(drawn + "/record").Says(`[Result "1/2-1/2"]`)
}

func TestEveryPartThatAnUpdateSendsIsInThePage(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	seat := func(terms ...string) sitetest.Game { return sitetest.Seat(ayse, baris, terms...) }
	for _, g := range []sitetest.Game{
		seat(), sitetest.Rated(ayse, baris).UnderWay(), seat().Won(), seat("rules", "v2", "points", "5").Won(),
		seat("clock", "600+5").Won(), seat("clock", "600+5").UnderWay(),
	} {
		for _, reader := range []sitetest.User{ayse, baris, s.Visitor()} {
			page := reader.Get(g.Path)
			version, _, _ := strings.Cut(seenOf(page), ".")
			for _, part := range reader.HTMX().Get(g.Path + "?seen=" + version + ".old").Find("[hx-swap-oob]").EachIter() {
				id := "#" + part.AttrOr("id", "")
				sitetest.Equal(t, id+" for "+reader.Name, page.Find(id).Length(), 1)
			}
		}
	}
}
