package handlers_test

import (
	"fmt"
	"path"
	"strings"
	"testing"
	"time"
)

func (u user) seekLive(clock string, more ...string) string {
	u.site.t.Helper()
	return u.post("/lobby/seek", append(more, "clock", clock)...).location()
}

func TestOneButtonTakesWhoeverIsWaiting(t *testing.T) {
	s := newSite(t)
	ayse, baris, cem := s.signUp("ayse"), s.signUp("baris"), s.signUp("cem")
	seek := ayse.seekLive("180+3")
	ayse.get(seek).says("Nobody else")
	baris.get("/")
	cem.get("/")
	ayse.get(seek).says("2 other players").says("Play the computer while you wait")
	equal(t, "on other terms", path.Dir(cem.seekLive("900+15", "rated", "on")), "/challenges")
	waiting := ayse.post("/challenges", "bot", "1").follow()
	equal(t, "kept open over the computer's game", waiting.attribute("#seeking", "data-seek"), seek)
	game := baris.seekLive("600+5", "any", "on")
	ayse.post(seek + "/wait").leadsTo(game)
	equal(t, "in the header", ayse.get("/rules").attribute("#live-game", "href"), game)
	equal(t, "public", s.visitor().get("/watch").attribute(".listed", "href"), game)
}

// Pitfall 44.
func TestASeekDoesNotOutliveItsPage(t *testing.T) {
	for how, leave := range map[string]func(*site, user, string){
		"closed": func(_ *site, u user, seek string) { u.post(seek + "/leave").is(204) },
		"silent": func(s *site, _ user, _ string) { s.wait(11 * time.Second) },
	} {
		t.Run(how, func(t *testing.T) {
			s := newSite(t)
			ayse, baris := s.signUp("ayse"), s.signUp("baris")
			seek := ayse.seekLive("600+5")
			for range 30 {
				s.wait(3 * time.Second)
				ayse.post(seek + "/wait").is(204)
			}
			baris.get("/lobby").says("ayse")
			leave(s, ayse, seek)
			baris.get("/lobby").omits("ayse")
			baris.post(seek + "/accept").is(409)
			equal(t, "pairing", path.Dir(baris.seekLive("600+5", "any", "on")), "/challenges")
			s.wait(time.Minute)
			ayse.post(seek + "/wait").is(409)
			equal(t, "games", len(ayse.me().Waiting), 0)
		})
	}
}

func TestASeekerWhoComesBackMeetsOneWhoCameMeanwhile(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	first := ayse.seekLive("600+5")
	s.wait(30 * time.Second)
	second := baris.seekLive("600+5")
	baris.post(second + "/wait").is(204)
	game := ayse.post(first + "/wait").location()
	baris.post(second + "/wait").leadsTo(game)
}

func TestAFriendPlaysUnderANicknameAndKeepsTheGame(t *testing.T) {
	s := newSite(t)
	ayse, friend := s.signUp("ayse"), s.visitor()
	friend.post(ayse.post("/challenges", "rated", "on").location()+"/accept", "nickname", "Barış").follow().says("Sign in")
	link := ayse.post("/challenges", "clock", "600+5").location()
	equal(t, "ways to pass it on", ayse.get(link).find("main").Find("#share, [data-copy], .qr path").Length(), 3)
	picture := strings.TrimPrefix(friend.get(link).attribute(`[property="og:image"]`, "content"), s.url)
	equal(t, "picture", friend.get(picture).header.Get("Content-Type"), "image/png")
	equal(t, "kept", friend.post(link+"/accept", "nickname", "<b>").is(422).attribute("#nickname", "value"), "<b>")
	game := friend.post(link+"/accept", "nickname", "Barış").location()
	ayse.get(game).says("Barış (guest)")
	friend.post("/signup", "username", "baris", "password", goodPassword).is(303)
	equal(t, "games", fmt.Sprint(s.signIn("baris", goodPassword).by.me().Waiting), "["+path.Base(game)+"]")
}

func TestRematchesKeepTheClockAndARunningScore(t *testing.T) {
	g := newSite(t).live()
	for _, want := range []string{"ayse 1–0 baris", "ayse 2–0 baris"} {
		g.do(g.baris, "resign").do(g.ayse, "rematch")
		next := g.baris.post(g.path + "/rematch").location()
		equal(t, "way in", g.ayse.get(g.path).attribute("#rematch [data-go]", "href"), next)
		g.path = next
		equal(t, "score", g.ayse.get(g.path).text("#run b"), want)
		equal(t, "clocks", g.pick(5, 3).rush(2).clocks(), "[60000 60000] ayse")
	}
}

func TestAnyPageNamesTheLiveGameThatWaitsAndCountsItDown(t *testing.T) {
	s := newSite(t)
	g := s.live()
	s.tick(10*time.Second + grace)
	const shown = "#live-game:not([hidden])"
	for _, page := range []string{"/rules", g.path + "/replay/0"} {
		equal(t, page, g.ayse.get(page).text(shown), "baris is waiting for you 0:50")
		equal(t, page, g.baris.get(page).text(shown), "Back to your game with ayse")
	}
	equal(t, "on the game's own page", g.ayse.get(g.path).text(shown), "")
	news := g.ayse.htmx().with("HX-Current-URL", s.url+g.path+"?show=all").get("/counts")
	equal(t, "in that page's news", news.text(shown), "")
}

func TestALiveRematchOfferIsSeenOnTheReviewsPage(t *testing.T) {
	g := newSite(t).live()
	g.do(g.baris, "resign").do(g.ayse, "rematch")
	review := g.baris.get(g.path + "/replay/0")
	equal(t, "offer", review.text("#live-challenge"), "ayse offers a rematch")
	offer := review.attribute("#live-challenge", "href")
	g.baris.get(offer).says("ayse offers a rematch").says("Accept").says("lapses if ayse leaves").omits("Open until")
	g.ayse.get(offer).says("You offered baris a rematch").says("lapses if you leave").omits("Open until")
	equal(t, "beside the front page's", g.baris.get("/").says("ayse offers a rematch").text("#live-challenge"), "")
	equal(t, "beside the game's own offer", g.baris.get(g.path).text("#live-challenge"), "")
}

func TestASeekThatDiesIsSaidWhereItsPlayerWaits(t *testing.T) {
	s := newSite(t)
	ayse := s.signUp("ayse")
	seek := ayse.seekLive("180+3")
	pastime := ayse.post("/challenges", "bot", "1").location()
	s.wait(time.Minute)
	ayse.get(seek).says("out of touch for a minute")
	page := ayse.get(pastime).says("out of touch for a minute").omits("Still looking")
	ayse.seekLive(page.attribute("#seek-lapsed [name=clock]", "value"))
	ayse.get(pastime).says("Still looking").omits("out of touch")
}

func TestTheCallAndTheBoardAgreeInALaterGamesFreeMinute(t *testing.T) {
	s := newSite(t)
	g := seat(s.signUp("ayse"), s.signUp("baris"), "clock", "900+15", "rules", "v2", "points", "3").won()
	equal(t, "ways on, in one row", g.ayse.get(g.path).find("#onward > #go-on, #onward > #review").Length(), 2)
	g = g.latest()
	s.tick(10 * time.Second)
	equal(t, "call", g.ayse.get("/rules").text("#live-game .timer"), "15:00")
	board := g.ayse.get(g.path).says("Clock starts in")
	equal(t, "board", board.text(".clock[data-own]")+" "+board.text("#free-minute .timer"), "15:00 0:50")
	s.tick(time.Minute)
	equal(t, "call, later", g.ayse.get("/rules").text("#live-game .timer"), "14:50")
	equal(t, "board, later", g.ayse.get(g.path).omits("Clock starts in").text(".clock[data-own]"), "14:50")
}
