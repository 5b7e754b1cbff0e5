package play_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
)

func TestOnlyTheStatedLimitsAreOffered(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	for typed, days := range map[string]int{"": 0, "0": 0, "1": 1, "2": 2, "3": 3, "5": 5, "7": 7, " 14": 14} {
		sitetest.Equal(t, "days for "+typed, sitetest.Seat(ayse, baris, "days", typed).State().Days, days)
	}
	for _, typed := range []string{"4", "-1", "15", "257", "1.5", "x"} {
		refusal := ayse.Post("/challenges", "days", typed, "opponent", "baris").Is(422).Says("1, 2, 3, 5, 7 or 14 days")
		sitetest.Equal(t, "typed", refusal.Attribute("#opponent", "value"), "baris")
	}
	ayse.Post("/challenges", "rated", "yes").Is(422).Says("“rated” is “on”")
}

// Pitfall 20.
func TestAGameThatNobodyOpensTimesOutOnce(t *testing.T) {
	s := sitetest.New(t)
	g := s.Timed().Rush(8)
	s.Wait(5*sitetest.Day - time.Millisecond)
	sitetest.Equal(t, "a moment before", g.Outcome(), "playing  ")
	for range 2 {
		s.Wait(time.Millisecond)
		sitetest.Equal(t, "outcome", g.Outcome(), "finished timeout baris")
		sitetest.Equal(t, "ratings", g.Ayse.Rating()+" "+g.Baris.Rating(), "1338? 1662?")
	}
	sitetest.Equal(t, "me", fmt.Sprint(g.Ayse.Me()), "{ayse [] 1}")
	g.Ayse.Get(g.Path).Says("You ran out of time").Says("Rating change: -162")
	g.Ayse.Get(g.Path + "/record").Says(`[Reason "timeout"]`)
}

func TestAGameWithNoLimitWaits(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing()
	s.Wait(300 * sitetest.Day)
	sitetest.Equal(t, "outcome", g.Outcome(), "playing  ")
	g.Baris.Post(g.Path + "/give-time").Is(409).Says("not running")
}

func TestAGameInWhichAPlayerNeverMovedIsAbortedAndUnrated(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	begin := func() sitetest.Game { return sitetest.Seat(ayse, baris, "days", "1", "rated", "on") }
	games := []sitetest.Game{begin(), begin(), begin().Pick(5, 3), begin().Pick(5, 3).Play("53: 8/3 6/3")}
	ayse.Post(games[1].Path+"/pick", "number", "2").LeadsTo(games[1].Path)
	s.Wait(sitetest.Day)
	for _, g := range append(games, begin().Pick(5, 3).Play("53: 8/3 6/3").Do(baris, "abort")) {
		sitetest.Equal(t, "outcome", g.Outcome(), "finished aborted ")
	}
	sitetest.Equal(t, "ratings", ayse.Rating()+" "+baris.Rating(), "1500? 1500?")
}

func TestEachRoundOfThePickHasItsOwnTime(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "days", "2")
	s.Wait(sitetest.Day)
	state := g.Pick(4, 4).State()
	sitetest.Equal(t, "ayse's time", g.Left(), 2*sitetest.Day)
	sitetest.Equal(t, "baris's deadline", state.Deadlines[1], state.Deadlines[0])
}

// Pitfall 16.
func TestALateTurnRacingTheTimeoutLeavesOneResultRatedOnce(t *testing.T) {
	s := sitetest.New(t)
	g := s.Timed().Rush(8)
	turn := g.Legal()[0]
	s.Overdue(5 * sitetest.Day)
	late := func() sitetest.Reply { return g.Turn(g.Ayse, 10, turn.String()) }
	replies := sitetest.Together(
		late,
		late,
		func() sitetest.Reply { return g.Baris.Post(g.Path + "/resign") },
		func() sitetest.Reply {
			s.Wait(0)
			return sitetest.Reply{Status: http.StatusConflict}
		},
	)
	sitetest.Equal(t, "refused", sitetest.Count(replies, http.StatusConflict), 4)
	sitetest.Equal(t, "outcome", fmt.Sprint(g.Outcome(), g.State().Ply), "finished timeout baris10")
	sitetest.Equal(t, "ratings", g.Ayse.Rating()+" "+g.Baris.Rating(), "1338? 1662?")
}

func TestALateTurnStoresTheTimeout(t *testing.T) {
	s := sitetest.New(t)
	g := s.Timed()
	s.Overdue(5 * sitetest.Day)
	g.Turn(g.Ayse, 2, "61: 13/7 8/7").Is(409).Says("Time ran out")
	sitetest.Equal(t, "outcome", g.Outcome(), "finished timeout baris")
}

func TestTimeLeftShowsWhereverTheGameDoes(t *testing.T) {
	s := sitetest.New(t)
	g := s.Timed()
	for _, step := range []struct {
		pass time.Duration
		want string
	}{{0, "5 days"}, {90 * time.Minute, "4 d 22 h"}, {4 * sitetest.Day, "22 h"}, {22 * time.Hour, "30 min"}} {
		s.Wait(step.pass)
		for _, page := range []sitetest.Reply{
			g.Ayse.Get("/"), g.Baris.Get("/"), g.Ayse.Get(g.Path), s.Visitor().Get(g.Path), g.Try(g.Baris),
		} {
			sitetest.Equal(t, page.Request, page.Text(".clock"), "Time left: "+step.want)
		}
	}
	sitetest.Equal(
		t,
		"deadline",
		g.Ayse.Get(g.Path).Attribute("#timing time", "datetime"),
		g.State().Deadlines[0].Format(time.RFC3339),
	)
}

func TestAReminderComesOnceWithAFifthLeftAndRetires(t *testing.T) {
	s := sitetest.New(t)
	g := s.Timed()
	const reminder = "Your time is running out against baris"
	s.Wait(4*sitetest.Day - time.Second)
	g.Ayse.Get("/notifications").Omits(reminder)
	s.Wait(time.Second)
	g.Ayse.Get("/notifications").Says(reminder)
	s.Wait(time.Hour)
	sitetest.Equal(t, "unread an hour later", g.Ayse.Me().Unread, 0)
	g.Play("61: 13/7 8/7").Ayse.Get("/notifications").Omits(reminder)
}

// Pitfall 21.
func TestDowntimeIsGivenBack(t *testing.T) {
	s := sitetest.New(t)
	g := s.Timed()
	link := g.Baris.Post("/challenges").Location()
	s.Wait(3 * sitetest.Day)
	s.Pass(20 * sitetest.Day)
	s.Restart(handlers.Config{})
	s.Wait(0)
	sitetest.Equal(t, "time left", g.Left(), 2*sitetest.Day)
	g.Ayse.Get("/notifications").Omits("running out")
	g.Ayse.Post(link + "/accept").Is(303)

	// The machine sleeps, and a turn arrives before anything else has noticed.
	s.Pass(10 * sitetest.Day)
	sitetest.Equal(t, "baris's time", g.Play("61: 13/7 8/7").State().Deadlines[1].Sub(s.Now()), 5*sitetest.Day)

	g.Baris.Post("/settings/vacation", "days", "2").Is(303)
	s.Pass(sitetest.Day)
	s.Wait(0)
	sitetest.Equal(t, "on vacation", g.Baris.Get(g.Path).Text(".clock"), "Stopped for a vacation. Time left: 5 days")
}

// Pitfall 22.
func TestATakebackStartsTheClockAfresh(t *testing.T) {
	s := sitetest.New(t)
	g := s.Timed()
	s.Wait(5*sitetest.Day - time.Minute)
	before := g.State()
	g.Play("61: 13/7 8/7").Do(g.Ayse, "offer-takeback")
	s.Wait(5*sitetest.Day - time.Minute)
	g.Baris.Get("/notifications").Says("ayse asks to take back a turn")
	after := g.Do(g.Baris, "accept-takeback").State()
	sitetest.Equal(
		t,
		"game",
		fmt.Sprint(after.Position, after.Turns, after.Rev),
		fmt.Sprint(before.Position, before.Turns, before.Rev+2),
	)
	s.Wait(sitetest.Day)
	sitetest.Equal(t, "time left", g.Left(), 4*sitetest.Day)
	sitetest.Equal(t, "baris", fmt.Sprint(g.Baris.Me()), "{baris [] 0}")
	g.Ayse.Post(g.Path+"/turn", "ply", "2", "rev", fmt.Sprint(before.Rev), "turn", "21: 13/10").Is(409)
	g.Ayse.Get(g.Path).Says("baris let you take your turn back")
	g.Play("21: 13/10").Ayse.Get(g.Path).Omits("let you take")
}

func TestTimeCanBeGivenUpToALimit(t *testing.T) {
	s := sitetest.New(t)
	g := s.Timed()
	g.Ayse.Post(g.Path + "/give-time").Is(409)
	s.Wait(5*sitetest.Day - time.Hour)
	sitetest.Equal(t, "time left", g.Do(g.Baris, "give-time").Left(), sitetest.Day+time.Hour)
	g.Ayse.Get("/notifications").Says("baris gave you more time").Omits("running out")
	g.Baris.HTMX().Post(g.Path + "/give-time").Says("They now have 2 d 1 h")
	for range 27 {
		g.Do(g.Baris, "give-time")
	}
	g.Baris.Post(g.Path + "/give-time").Is(409).Says("at most 30 days")
}

// Pitfall 23.
func TestAVacationStopsTheClockWithoutRefillingItAndEndsByItself(t *testing.T) {
	s := sitetest.New(t)
	g := s.Timed()
	s.Wait(3 * sitetest.Day)
	g.Ayse.Post("/settings/vacation", "days", "10").Is(303)
	s.Wait(9 * sitetest.Day)
	sitetest.Equal(
		t,
		"shown",
		g.Baris.Get(g.Path).Says("ayse is on vacation").Text(".clock"),
		"Stopped for a vacation. Time left: 2 days",
	)
	g.Baris.Get("/users/ayse").Says("ayse is on vacation")
	g.Ayse.Get("/notifications").Omits("running out")
	s.Wait(sitetest.Day)
	g.Baris.Get(g.Path).Omits("vacation")
	sitetest.Equal(t, "time left", g.Left(), 2*sitetest.Day)
	s.Wait(2 * sitetest.Day)
	sitetest.Equal(t, "outcome", g.Outcome(), "finished timeout baris")
}

func TestATurnThatComesDuringAVacationWaitsForItsEnd(t *testing.T) {
	s := sitetest.New(t)
	g := s.Timed().Play("61: 13/7 8/7")
	g.Ayse.Post("/settings/vacation", "days", "10").Is(303)
	s.Wait(sitetest.Day)
	sitetest.Equal(t, "until the deadline", g.Play("26: 13/11 13/7").Left(), 14*sitetest.Day)
	s.Wait(sitetest.Day)
	g.Ayse.Post("/settings/return").LeadsTo("/")
	sitetest.Equal(t, "after an early return", g.Left(), 5*sitetest.Day)
}

func TestTheAllowanceIsYearlyAndCountsEachDayBegun(t *testing.T) {
	s := sitetest.New(t)
	s.Millis.Store(time.Date(s.Now().Year()-1, time.December, 20, 0, 0, 0, 0, time.UTC).UnixMilli())
	g := s.Timed()
	for range 3 {
		g.Ayse.Post("/settings/vacation", "days", "20").Is(303)
		refused := g.Ayse.Post("/settings/vacation", "days", "1").Is(422).Says("on vacation already")
		sitetest.Equal(t, "reasons in focus", refused.Find("#vacation .problem[autofocus]").Length(), 1)
		s.Wait(time.Hour)
		g.Ayse.Post("/settings/return").Is(303)
	}
	sitetest.Equal(t, "time left", g.Left(), 5*sitetest.Day)
	for _, days := range []string{"28", "0", "-1", "99999999999"} {
		g.Ayse.Post("/settings/vacation", "days", days).Is(422).Says("as many as you have left").Says("27 days left")
	}
	s.Pass(12 * sitetest.Day)
	g.Ayse.Get("/settings").Says("30 days left")
}

func TestAVacationDoesNotSaveAGameThatIsAlreadyLost(t *testing.T) {
	s := sitetest.New(t)
	g := s.Timed()
	s.Overdue(5 * sitetest.Day)
	g.Ayse.Post("/settings/vacation", "days", "3").Is(303)
	s.Wait(0)
	sitetest.Equal(t, "outcome", g.Outcome(), "finished timeout baris")
}

func TestAGiftDoesNotRepeatAReminderThatStillHolds(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "days", "14")
	s.Wait(13 * sitetest.Day)
	g.Do(g.Baris, "give-time")
	s.Wait(time.Minute)
	g.Ayse.Get("/notifications").Omits("running out")
}

func TestDowntimeIsGivenBackAlsoByAnActionThatIsRefused(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "days", "1").Pick(5, 3)
	before := g.State().Deadlines[0]
	s.Pass(3 * sitetest.Day)
	g.Turn(g.Ayse, 7, "53: 8/3 6/3").Is(409)
	sitetest.Equal(t, "the delay", g.State().Deadlines[0].Sub(before), 3*sitetest.Day)
}
