package handlers_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"zarsiztavla/handlers"
)

// timed is a rated game of 5 days a turn, in which both have moved and ayse is to.
func (s *site) timed() table {
	s.t.Helper()
	return seat(s.signUp("ayse"), s.signUp("baris"), "days", "5", "rated", "on").pick(5, 3).play("53: 8/3 6/3", "15: 24/23 13/8")
}

// left is the time until ayse's deadline.
func (g table) left() time.Duration { return g.state().Deadlines[0].Sub(g.ayse.site.now()) }

func (g table) outcome() string {
	state := g.state()
	return fmt.Sprint(state.Status, " ", state.Reason, " ", state.Winner)
}

func (u user) rating() string { return u.get("/users/" + u.name).text(".rating") }

func TestOnlyTheStatedLimitsAreOffered(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	for typed, days := range map[string]int{"": 0, "0": 0, "1": 1, "2": 2, "3": 3, "5": 5, "7": 7, " 14": 14} {
		equal(t, "days for "+typed, seat(ayse, baris, "days", typed).state().Days, days)
	}
	for _, typed := range []string{"4", "-1", "15", "257", "1.5", "x"} {
		refusal := ayse.post("/challenges", "days", typed, "opponent", "baris").is(422).says("1, 2, 3, 5, 7 or 14 days")
		equal(t, "typed", refusal.attribute("#opponent", "value"), "baris")
	}
	ayse.post("/challenges", "rated", "yes").is(422).says("“rated” is “on”")
}

// Pitfall 20.
func TestAGameThatNobodyOpensTimesOutOnce(t *testing.T) {
	s := newSite(t)
	g := s.timed().rush(8)
	s.wait(5*day - time.Millisecond)
	equal(t, "a moment before", g.outcome(), "playing  ")
	for range 2 {
		s.wait(time.Millisecond)
		equal(t, "outcome", g.outcome(), "finished timeout baris")
		equal(t, "ratings", g.ayse.rating()+" "+g.baris.rating(), "1338? 1662?")
	}
	equal(t, "me", fmt.Sprint(g.ayse.me()), "{ayse [] 1}")
	g.ayse.get(g.path).says("You ran out of time").says("Rating change: -162")
	g.ayse.get(g.path + "/record").says(`[Reason "timeout"]`)
}

func TestAGameWithNoLimitWaits(t *testing.T) {
	s := newSite(t)
	g := s.playing()
	s.wait(300 * day)
	equal(t, "outcome", g.outcome(), "playing  ")
	g.baris.post(g.path + "/give-time").is(409).says("not running")
}

func TestAGameInWhichAPlayerNeverMovedIsAbortedAndUnrated(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	begin := func() table { return seat(ayse, baris, "days", "1", "rated", "on") }
	games := []table{begin(), begin(), begin().pick(5, 3), begin().pick(5, 3).play("53: 8/3 6/3")}
	ayse.post(games[1].path+"/pick", "number", "2").leadsTo(games[1].path)
	s.wait(day)
	for _, g := range append(games, begin().pick(5, 3).play("53: 8/3 6/3").do(baris, "abort")) {
		equal(t, "outcome", g.outcome(), "finished aborted ")
	}
	equal(t, "ratings", ayse.rating()+" "+baris.rating(), "1500? 1500?")
}

func TestEachRoundOfThePickHasItsOwnTime(t *testing.T) {
	s := newSite(t)
	g := seat(s.signUp("ayse"), s.signUp("baris"), "days", "2")
	s.wait(day)
	state := g.pick(4, 4).state()
	equal(t, "ayse's time", g.left(), 2*day)
	equal(t, "baris's deadline", state.Deadlines[1], state.Deadlines[0])
}

// Pitfall 16.
func TestALateTurnRacingTheTimeoutLeavesOneResultRatedOnce(t *testing.T) {
	s := newSite(t)
	g := s.timed().rush(8)
	turn := g.legal()[0]
	s.overdue(5 * day)
	late := func() reply { return g.turn(g.ayse, 10, turn.String()) }
	replies := together(late, late, func() reply { return g.baris.post(g.path + "/resign") }, func() reply {
		s.wait(0)
		return reply{status: http.StatusConflict}
	})
	equal(t, "refused", count(replies, http.StatusConflict), 4)
	equal(t, "outcome", fmt.Sprint(g.outcome(), g.state().Ply), "finished timeout baris10")
	equal(t, "ratings", g.ayse.rating()+" "+g.baris.rating(), "1338? 1662?")
}

func TestALateTurnStoresTheTimeout(t *testing.T) {
	s := newSite(t)
	g := s.timed()
	s.overdue(5 * day)
	g.turn(g.ayse, 2, "61: 13/7 8/7").is(409).says("Time ran out")
	equal(t, "outcome", g.outcome(), "finished timeout baris")
}

func TestTimeLeftShowsWhereverTheGameDoes(t *testing.T) {
	s := newSite(t)
	g := s.timed()
	for _, step := range []struct {
		pass time.Duration
		want string
	}{{0, "5 days"}, {90 * time.Minute, "4 d 22 h"}, {4 * day, "22 h"}, {22 * time.Hour, "30 min"}} {
		s.wait(step.pass)
		for _, page := range []reply{g.ayse.get("/"), g.baris.get("/"), g.ayse.get(g.path), s.visitor().get(g.path), g.try(g.baris)} {
			equal(t, page.request, page.text(".clock"), "Time left: "+step.want)
		}
	}
	equal(t, "deadline", g.ayse.get(g.path).attribute("#timing time", "datetime"), g.state().Deadlines[0].Format(time.RFC3339))
}

func TestAReminderComesOnceWithAFifthLeftAndRetires(t *testing.T) {
	s := newSite(t)
	g := s.timed()
	const reminder = "Your time is running out against baris"
	s.wait(4*day - time.Second)
	g.ayse.get("/notifications").omits(reminder)
	s.wait(time.Second)
	g.ayse.get("/notifications").says(reminder)
	s.wait(time.Hour)
	equal(t, "unread an hour later", g.ayse.me().Unread, 0)
	g.play("61: 13/7 8/7").ayse.get("/notifications").omits(reminder)
}

// Pitfall 21.
func TestDowntimeIsGivenBack(t *testing.T) {
	s := newSite(t)
	g := s.timed()
	link := g.baris.post("/challenges").location()
	s.wait(3 * day)
	s.pass(20 * day)
	s.restart(handlers.Config{})
	s.wait(0)
	equal(t, "time left", g.left(), 2*day)
	g.ayse.get("/notifications").omits("running out")
	g.ayse.post(link + "/accept").is(303)

	// The machine sleeps, and a turn arrives before anything else has noticed.
	s.pass(10 * day)
	equal(t, "baris's time", g.play("61: 13/7 8/7").state().Deadlines[1].Sub(s.now()), 5*day)

	g.baris.post("/settings/vacation", "days", "2").is(303)
	s.pass(day)
	s.wait(0)
	equal(t, "on vacation", g.baris.get(g.path).text(".clock"), "Stopped for a vacation. Time left: 5 days")
}

// Pitfall 22.
func TestATakebackStartsTheClockAfresh(t *testing.T) {
	s := newSite(t)
	g := s.timed()
	s.wait(5*day - time.Minute)
	before := g.state()
	g.play("61: 13/7 8/7").do(g.ayse, "offer-takeback")
	s.wait(5*day - time.Minute)
	g.baris.get("/notifications").says("ayse asks to take back a turn")
	after := g.do(g.baris, "accept-takeback").state()
	equal(t, "game", fmt.Sprint(after.Position, after.Turns, after.Rev), fmt.Sprint(before.Position, before.Turns, before.Rev+2))
	s.wait(day)
	equal(t, "time left", g.left(), 4*day)
	equal(t, "baris", fmt.Sprint(g.baris.me()), "{baris [] 0}")
	g.ayse.post(g.path+"/turn", "ply", "2", "rev", fmt.Sprint(before.Rev), "turn", "21: 13/10").is(409)
	g.ayse.get(g.path).says("baris let you take your turn back")
	g.play("21: 13/10").ayse.get(g.path).omits("let you take")
}

func TestTimeCanBeGivenUpToALimit(t *testing.T) {
	s := newSite(t)
	g := s.timed()
	g.ayse.post(g.path + "/give-time").is(409)
	s.wait(5*day - time.Hour)
	equal(t, "time left", g.do(g.baris, "give-time").left(), day+time.Hour)
	g.ayse.get("/notifications").says("baris gave you more time").omits("running out")
	g.baris.htmx().post(g.path + "/give-time").says("They now have 2 d 1 h")
	for range 27 {
		g.do(g.baris, "give-time")
	}
	g.baris.post(g.path + "/give-time").is(409).says("at most 30 days")
}

// Pitfall 23.
func TestAVacationStopsTheClockWithoutRefillingItAndEndsByItself(t *testing.T) {
	s := newSite(t)
	g := s.timed()
	s.wait(3 * day)
	g.ayse.post("/settings/vacation", "days", "10").is(303)
	s.wait(9 * day)
	equal(t, "shown", g.baris.get(g.path).says("ayse is on vacation").text(".clock"), "Stopped for a vacation. Time left: 2 days")
	g.baris.get("/users/ayse").says("ayse is on vacation")
	g.ayse.get("/notifications").omits("running out")
	s.wait(day)
	g.baris.get(g.path).omits("vacation")
	equal(t, "time left", g.left(), 2*day)
	s.wait(2 * day)
	equal(t, "outcome", g.outcome(), "finished timeout baris")
}

func TestATurnThatComesDuringAVacationWaitsForItsEnd(t *testing.T) {
	s := newSite(t)
	g := s.timed().play("61: 13/7 8/7")
	g.ayse.post("/settings/vacation", "days", "10").is(303)
	s.wait(day)
	equal(t, "until the deadline", g.play("26: 13/11 13/7").left(), 14*day)
	s.wait(day)
	g.ayse.post("/settings/return").leadsTo("/")
	equal(t, "after an early return", g.left(), 5*day)
}

func TestTheAllowanceIsYearlyAndCountsEachDayBegun(t *testing.T) {
	s := newSite(t)
	s.millis.Store(time.Date(s.now().Year()-1, time.December, 20, 0, 0, 0, 0, time.UTC).UnixMilli())
	g := s.timed()
	for range 3 {
		g.ayse.post("/settings/vacation", "days", "20").is(303)
		refused := g.ayse.post("/settings/vacation", "days", "1").is(422).says("on vacation already")
		equal(t, "reasons in focus", refused.find("[autofocus] .problem").Length(), 1)
		s.wait(time.Hour)
		g.ayse.post("/settings/return").is(303)
	}
	equal(t, "time left", g.left(), 5*day)
	for _, days := range []string{"28", "0", "-1", "99999999999"} {
		g.ayse.post("/settings/vacation", "days", days).is(422).says("as many as you have left").says("27 days left")
	}
	s.pass(12 * day)
	g.ayse.get("/settings").says("30 days left")
}

func TestAVacationDoesNotSaveAGameThatIsAlreadyLost(t *testing.T) {
	s := newSite(t)
	g := s.timed()
	s.overdue(5 * day)
	g.ayse.post("/settings/vacation", "days", "3").is(303)
	s.wait(0)
	equal(t, "outcome", g.outcome(), "finished timeout baris")
}

func TestAGiftDoesNotRepeatAReminderThatStillHolds(t *testing.T) {
	s := newSite(t)
	g := seat(s.signUp("ayse"), s.signUp("baris"), "days", "14")
	s.wait(13 * day)
	g.do(g.baris, "give-time")
	s.wait(time.Minute)
	g.ayse.get("/notifications").omits("running out")
}

func TestDowntimeIsGivenBackAlsoByAnActionThatIsRefused(t *testing.T) {
	s := newSite(t)
	g := seat(s.signUp("ayse"), s.signUp("baris"), "days", "1").pick(5, 3)
	before := g.state().Deadlines[0]
	s.pass(3 * day)
	g.turn(g.ayse, 7, "53: 8/3 6/3").is(409)
	equal(t, "the delay", g.state().Deadlines[0].Sub(before), 3*day)
}
