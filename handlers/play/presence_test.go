package play_test

import (
	"testing"
	"time"

	"zarsiztavla/handlers/jobs"
	"zarsiztavla/handlers/sitetest"
)

// browse lets time pass while a page asks for news every five seconds. It returns the last reply.
func browse(u sitetest.User, path string, d time.Duration) (page sitetest.Reply) {
	u.Site.T.Helper()
	for range d / (5 * time.Second) {
		u.Site.Tick(5 * time.Second)
		page = u.Get(path)
	}
	return page
}

// Pitfall 51.
func TestAPhoneThatLocksOnTheOpponentsTurnLosesNothing(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "clock", "900+15").Pick(5, 3).Rush(2)
	sitetest.Equal(t, "warned on her own turn", browse(g.Ayse, g.Path, 2*time.Minute).Find("#gone, #claim").Length(), 0)
	g.Ayse.Post(g.Path + "/claim").Is(409)
	browse(g.Rush(1).Ayse, g.Path, 55*time.Second)
	g.Ayse.Post(g.Path + "/claim").Is(409)
	browse(g.Ayse, g.Path, 5*time.Second)
	sitetest.Equal(t, "once the game has waited a minute", g.Do(g.Ayse, "claim").State().Winner, "ayse")
}

// Pitfall 51.
func TestReadingAReviewInMidMatchOnlyRunsTheClock(t *testing.T) {
	s := sitetest.New(t)
	first := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "clock", "600+5", "rules", "v2", "points", "5").
		Pick(5, 3).
		Rush(2)
	g := first.Do(first.Ayse, "resign")
	g.Path = g.Ayse.Get(first.Path).Attribute("#go-on", "href")
	g.Ayse.Post(g.Path+"/pick", "number", "5").Is(303)
	for range 30 {
		browse(g.Ayse, g.Path, 5*time.Second)
		g.Baris.HTMX().Get("/counts")
	}
	g.Ayse.Post(g.Path + "/claim").Is(409)
	sitetest.Equal(t, "clocks", g.Clocks(), "[510000 600000] baris")
	g.Baris.Post(g.Path+"/pick", "number", "3").Is(303)
	sitetest.Equal(t, "status", g.State().Status, "playing")
}

// Pitfall 53.
func TestAGuestWhoSignsUpInMidGameIsStillThere(t *testing.T) {
	s := sitetest.New(t)
	ayse, friend := s.SignUp("ayse"), s.Visitor()
	link := ayse.Post("/challenges", "clock", "600+5").Location()
	g := sitetest.Game{
		Ayse:  ayse,
		Baris: friend,
		Path:  friend.Post(link+"/accept", "nickname", "Barış").Location(),
	}.Pick(5, 3).
		Rush(3)
	for range 14 {
		browse(ayse, g.Path, 5*time.Second)
		friend.Get("/signup")
	}
	friend.Post("/signup", "username", "baris", "password", sitetest.GoodPassword).Is(303)
	sitetest.Equal(t, "warned", ayse.Get(g.Path).Find("#gone, #claim").Length(), 0)
	ayse.Post(g.Path + "/claim").Is(409)
}

func TestALiveRematchOfferLapsesOnceItsMakerHasLeft(t *testing.T) {
	s := sitetest.New(t)
	g := s.Live()
	byDays := sitetest.Seat(g.Ayse, g.Baris, "days", "3").Do(g.Baris, "abort").Do(g.Ayse, "rematch")
	g.Do(g.Baris, "resign").Do(g.Ayse, "rematch")
	lapse := func() {
		if err := (jobs.Rematches{DB: s.DB, Presence: s.Presence, Now: s.Now}).Round(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	browse(g.Ayse, g.Path+"/replay/0", 2*time.Minute)
	lapse()
	offer := browse(g.Baris, g.Path, time.Minute).Attribute(`#rematch [action$="/accept"]`, "action")
	lapse()
	g.Baris.Post(offer).Is(409)
	g.Baris.Get(byDays.Path).Says("ayse offers a rematch")
	g.Ayse.Get("/notifications").Says("expired")
	g.Ayse.Get(g.Path).Says("Offer a rematch")
}

func TestABotIsAtItsGameWhileItMakesAnyRequest(t *testing.T) {
	s := sitetest.New(t)
	robot := s.SignUp("robot")
	robot.Post("/settings/programs/bot", "current", sitetest.GoodPassword).Is(303)
	g := sitetest.Seat(s.SignUp("ayse"), robot, "clock", "600+5").Pick(5, 3).Rush(3)
	for range 4 {
		browse(g.Ayse, g.Path, 25*time.Second)
		robot.Me()
	}
	sitetest.Equal(t, "shown as present", g.Ayse.Get(g.Path).Find(".present").Length(), 1)
	g.Ayse.Post(g.Path + "/claim").Is(409)
	sitetest.Equal(t, "once it is silent", browse(g.Ayse, g.Path, 65*time.Second).Find(".present").Length(), 0)
}
