package challenges_test

import (
	"fmt"
	"path"
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers/sitetest"
)

func TestOneButtonTakesWhoeverIsWaiting(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris, cem := s.SignUp("ayse"), s.SignUp("baris"), s.SignUp("cem")
	seek := ayse.SeekLive("180+3")
	ayse.Get(seek).Says("Nobody else")
	baris.Get("/")
	cem.Get("/")
	ayse.Get(seek).Says("2 other players").Says("Play the computer while you wait")
	sitetest.Equal(t, "on other terms", path.Dir(cem.SeekLive("900+15", "rated", "on")), "/challenges")
	waiting := ayse.Post("/challenges", "bot", "1").Follow()
	sitetest.Equal(t, "kept open over the computer's game", waiting.Attribute("#seeking", "data-seek"), seek)
	game := baris.SeekLive("600+5", "any", "on")
	ayse.Post(seek + "/wait").LeadsTo(game)
	sitetest.Equal(t, "in the header", ayse.Get("/rules").Attribute("#live-game", "href"), game)
	sitetest.Equal(t, "public", s.Visitor().Get("/watch").Attribute(".listed", "href"), game)
}

// Pitfall 44.
func TestASeekDoesNotOutliveItsPage(t *testing.T) {
	for how, leave := range map[string]func(*sitetest.Site, sitetest.User, string){
		"closed": func(_ *sitetest.Site, u sitetest.User, seek string) { u.Post(seek + "/leave").Is(204) },
		"silent": func(s *sitetest.Site, _ sitetest.User, _ string) { s.Wait(11 * time.Second) },
	} {
		t.Run(how, func(t *testing.T) {
			s := sitetest.New(t)
			ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
			seek := ayse.SeekLive("600+5")
			for range 30 {
				s.Wait(3 * time.Second)
				ayse.Post(seek + "/wait").Is(204)
			}
			baris.Get("/lobby").Says("ayse")
			leave(s, ayse, seek)
			baris.Get("/lobby").Omits("ayse")
			baris.Post(seek + "/accept").Is(409)
			sitetest.Equal(t, "pairing", path.Dir(baris.SeekLive("600+5", "any", "on")), "/challenges")
			s.Wait(time.Minute)
			ayse.Post(seek + "/wait").Is(409)
			sitetest.Equal(t, "games", len(ayse.Me().Waiting), 0)
		})
	}
}

func TestASeekerWhoComesBackMeetsOneWhoCameMeanwhile(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	first := ayse.SeekLive("600+5")
	s.Wait(30 * time.Second)
	second := baris.SeekLive("600+5")
	baris.Post(second + "/wait").Is(204)
	game := ayse.Post(first + "/wait").Location()
	baris.Post(second + "/wait").LeadsTo(game)
}

func TestAFriendPlaysUnderANicknameAndKeepsTheGame(t *testing.T) {
	s := sitetest.New(t)
	ayse, friend := s.SignUp("ayse"), s.Visitor()
	friend.Post(ayse.Post("/challenges", "rated", "on").Location()+"/accept", "nickname", "Barış").Follow().Says("Sign in")
	link := ayse.Post("/challenges", "clock", "600+5").Location()
	ways := ayse.Get(link).Find("main").Find("[data-share], [data-copy], .qr path")
	sitetest.Equal(t, "ways to pass it on", ways.Length(), 3)
	picture := strings.TrimPrefix(friend.Get(link).Attribute(`[property="og:image"]`, "content"), s.URL)
	sitetest.Equal(t, "picture", friend.Get(picture).Header.Get("Content-Type"), "image/png")
	sitetest.Equal(
		t,
		"kept",
		friend.Post(link+"/accept", "nickname", "<b>").Is(422).Attribute("#nickname", "value"),
		"<b>",
	)
	game := friend.Post(link+"/accept", "nickname", "Barış").Location()
	ayse.Get(game).Says("Barış (guest)")
	friend.Post("/signup", "username", "baris", "password", sitetest.GoodPassword).Is(303)
	sitetest.Equal(
		t,
		"games",
		fmt.Sprint(s.SignIn("baris", sitetest.GoodPassword).By.Me().Waiting),
		"["+path.Base(game)+"]",
	)
}

func TestRematchesKeepTheClockAndARunningScore(t *testing.T) {
	g := sitetest.New(t).Live()
	for _, want := range []string{"ayse 1–0 baris", "ayse 2–0 baris"} {
		g.Do(g.Baris, "resign").Do(g.Ayse, "rematch")
		next := g.Baris.Post(g.Path + "/rematch").Location()
		sitetest.Equal(t, "way in", g.Ayse.Get(g.Path).Attribute("#rematch [data-go]", "href"), next)
		g.Path = next
		sitetest.Equal(t, "score", g.Ayse.Get(g.Path).Text("#run b"), want)
		sitetest.Equal(t, "clocks", g.Pick(5, 3).Rush(2).Clocks(), "[60000 60000] ayse")
	}
}

func TestAnyPageNamesTheLiveGameThatWaitsAndCountsItDown(t *testing.T) {
	s := sitetest.New(t)
	g := s.Live()
	s.Tick(10*time.Second + sitetest.Grace)
	const shown = "#live-game:not([hidden])"
	for _, page := range []string{"/rules", g.Path + "/replay/0"} {
		sitetest.Equal(t, page, g.Ayse.Get(page).Text(shown), "baris is waiting for you 0:50")
		sitetest.Equal(t, page, g.Baris.Get(page).Text(shown), "Back to your game with ayse")
	}
	sitetest.Equal(t, "on the game's own page", g.Ayse.Get(g.Path).Text(shown), "")
	news := g.Ayse.HTMX().With("HX-Current-URL", s.URL+g.Path+"?show=all").Get("/counts")
	sitetest.Equal(t, "in that page's news", news.Text(shown), "")
}

func TestALiveRematchOfferIsSeenOnTheReviewsPage(t *testing.T) {
	g := sitetest.New(t).Live()
	g.Do(g.Baris, "resign").Do(g.Ayse, "rematch")
	review := g.Baris.Get(g.Path + "/replay/0")
	sitetest.Equal(t, "offer", review.Text("#live-challenge"), "ayse offers a rematch")
	offer := review.Attribute("#live-challenge", "href")
	g.Baris.Get(offer).Says("ayse offers a rematch").Says("Accept").Says("lapses if ayse leaves").Omits("Open until")
	g.Ayse.Get(offer).Says("You offered baris a rematch").Says("lapses if you leave").Omits("Open until")
	sitetest.Equal(
		t,
		"beside the front page's",
		g.Baris.Get("/").Says("ayse offers a rematch").Text("#live-challenge"),
		"",
	)
	sitetest.Equal(t, "beside the game's own offer", g.Baris.Get(g.Path).Text("#live-challenge"), "")
}

func TestASeekThatDiesIsSaidWhereItsPlayerWaits(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	seek := ayse.SeekLive("180+3")
	pastime := ayse.Post("/challenges", "bot", "1").Location()
	s.Wait(time.Minute)
	ayse.Get(seek).Says("You were away for a minute")
	page := ayse.Get(pastime).Says("You were away for a minute").Omits("Still looking")
	ayse.SeekLive(page.Attribute("#seek-lapsed [name=clock]", "value"))
	ayse.Get(pastime).Says("Still looking").Omits("You were away")
}

func TestTheCallAndTheBoardAgreeInALaterGamesFreeMinute(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "clock", "900+15", "rules", "v2", "points", "3").Won()
	sitetest.Equal(t, "ways on, in one row", g.Ayse.Get(g.Path).Find("#onward > #go-on, #onward > #review").Length(), 2)
	g = g.Latest()
	s.Tick(10 * time.Second)
	sitetest.Equal(t, "call", g.Ayse.Get("/rules").Text("#live-game .timer"), "15:00")
	board := g.Ayse.Get(g.Path).Says("Clock starts in")
	sitetest.Equal(t, "board", board.Text(".clock[data-own]")+" "+board.Text("#free-minute .timer"), "15:00 0:50")
	s.Tick(time.Minute)
	sitetest.Equal(t, "call, later", g.Ayse.Get("/rules").Text("#live-game .timer"), "14:50")
	sitetest.Equal(t, "board, later", g.Ayse.Get(g.Path).Omits("Clock starts in").Text(".clock[data-own]"), "14:50")
}
