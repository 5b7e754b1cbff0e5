package handlers_test

import (
	"testing"
	"time"

	"zarsiztavla/handlers/jobs"
)

// browse lets time pass while a page asks for news every five seconds. It returns the last reply.
func (u user) browse(path string, d time.Duration) (page reply) {
	u.site.t.Helper()
	for range d / (5 * time.Second) {
		u.site.tick(5 * time.Second)
		page = u.get(path)
	}
	return page
}

// Pitfall 51.
func TestAPhoneThatLocksOnTheOpponentsTurnLosesNothing(t *testing.T) {
	s := newSite(t)
	g := seat(s.signUp("ayse"), s.signUp("baris"), "clock", "900+15").pick(5, 3).rush(2)
	equal(t, "warned on her own turn", g.ayse.browse(g.path, 2*time.Minute).find("#gone, #claim").Length(), 0)
	g.ayse.post(g.path + "/claim").is(409)
	g.rush(1).ayse.browse(g.path, 55*time.Second)
	g.ayse.post(g.path + "/claim").is(409)
	g.ayse.browse(g.path, 5*time.Second)
	equal(t, "once the game has waited a minute", g.do(g.ayse, "claim").state().Winner, "ayse")
}

// Pitfall 51.
func TestReadingAReviewInMidMatchOnlyRunsTheClock(t *testing.T) {
	s := newSite(t)
	first := seat(s.signUp("ayse"), s.signUp("baris"), "clock", "600+5", "rules", "v2", "points", "5").pick(5, 3).rush(2)
	g := first.do(first.ayse, "resign")
	g.path = g.ayse.get(first.path).attribute("#go-on", "href")
	g.ayse.post(g.path+"/pick", "number", "5").is(303)
	for range 30 {
		g.ayse.browse(g.path, 5*time.Second)
		g.baris.htmx().get("/counts")
	}
	g.ayse.post(g.path + "/claim").is(409)
	equal(t, "clocks", g.clocks(), "[510000 600000] baris")
	g.baris.post(g.path+"/pick", "number", "3").is(303)
	equal(t, "status", g.state().Status, "playing")
}

// Pitfall 53.
func TestAGuestWhoSignsUpInMidGameIsStillThere(t *testing.T) {
	s := newSite(t)
	ayse, friend := s.signUp("ayse"), s.visitor()
	link := ayse.post("/challenges", "clock", "600+5").location()
	g := table{ayse: ayse, baris: friend, path: friend.post(link+"/accept", "nickname", "Barış").location()}.pick(5, 3).rush(3)
	for range 14 {
		ayse.browse(g.path, 5*time.Second)
		friend.get("/signup")
	}
	friend.post("/signup", "username", "baris", "password", goodPassword).is(303)
	equal(t, "warned", ayse.get(g.path).find("#gone, #claim").Length(), 0)
	ayse.post(g.path + "/claim").is(409)
}

func TestALiveRematchOfferLapsesOnceItsMakerHasLeft(t *testing.T) {
	s := newSite(t)
	g := s.live()
	byDays := seat(g.ayse, g.baris, "days", "3").do(g.baris, "abort").do(g.ayse, "rematch")
	g.do(g.baris, "resign").do(g.ayse, "rematch")
	lapse := func() {
		if err := (jobs.Rematches{DB: s.db, Presence: s.presence, Now: s.now}).Round(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	g.ayse.browse(g.path+"/replay/0", 2*time.Minute)
	lapse()
	offer := g.baris.browse(g.path, time.Minute).attribute(`#rematch [action$="/accept"]`, "action")
	lapse()
	g.baris.post(offer).is(409)
	g.baris.get(byDays.path).says("ayse offers a rematch")
	g.ayse.get("/notifications").says("expired")
	g.ayse.get(g.path).says("Offer a rematch")
}

func TestABotIsAtItsGameWhileItMakesAnyRequest(t *testing.T) {
	s := newSite(t)
	robot := s.signUp("robot")
	robot.post("/settings/programs/bot", "current", goodPassword).is(303)
	g := seat(s.signUp("ayse"), robot, "clock", "600+5").pick(5, 3).rush(3)
	for range 4 {
		g.ayse.browse(g.path, 25*time.Second)
		robot.me()
	}
	g.ayse.get(g.path).says("is here")
	g.ayse.post(g.path + "/claim").is(409)
	g.ayse.browse(g.path, 65*time.Second).omits("is here")
}
