package handlers_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/handlers"
)

// live has ayse's clock running, after a turn each.
func (s *site) live(terms ...string) table {
	s.t.Helper()
	return seat(s.signUp("ayse"), s.signUp("baris"), append(terms, "clock", "60+5")...).pick(5, 3).play("53: 8/3 6/3", "15: 24/23 13/8")
}

func (g table) clocks() string {
	clock := g.state().Clock
	return fmt.Sprint(clock.Left, " ", clock.Running)
}

// tick lets time pass while the site runs, and has it do only what live games need.
func (s *site) tick(d time.Duration) {
	s.t.Helper()
	s.pass(d)
	if err := errors.Join(s.db.Alive(s.t.Context(), d+db.Outage, d+db.LiveOutage), s.db.Upkeep.KeepLiveTime(s.t.Context())); err != nil {
		s.t.Fatal(err)
	}
}

const grace = 400 * time.Millisecond

func TestALiveClockIsRefusedOutOfRangeOrWithDays(t *testing.T) {
	ayse := newSite(t).signUp("ayse")
	for _, path := range []string{"/challenges", "/lobby/seek"} {
		ayse.post(path, "clock", "5+0").is(422).says("600+5")
		ayse.post(path, "clock", "600+5", "days", "3").is(422).says("not both")
		ayse.post(path, "clock", "600+5", "days", "0").is(303)
	}
}

func TestTheAPITellsALiveClockAsOfItsReply(t *testing.T) {
	s := newSite(t)
	g := seat(s.signUp("ayse"), s.signUp("baris"), "clock", "60+5").pick(5, 3)
	s.tick(50 * time.Second)
	equal(t, "before both have played", g.play("53: 8/3 6/3").clocks(), "[60000 60000] ")
	g.play("15: 24/23 13/8")
	s.tick(10*time.Second + grace)
	equal(t, "running", g.clocks(), "[50000 60000] ayse")
	equal(t, "after a turn", g.rush(1).clocks(), "[55000 60000] baris")
	equal(t, "after a gift", g.do(g.ayse, "give-time").clocks(), "[55000 75000] baris")
	equal(t, "in the record", strings.Contains(g.ayse.get(g.path+"/record").body, `[TimeControl "60+5"]`), true)
}

func TestAFlagFallsWithNobodyLookingAndMovesOnlyTheLiveRating(t *testing.T) {
	s := newSite(t)
	g := s.live("rated", "on").rush(20)
	heard := g.baris.listen()
	s.tick(110*time.Second + grace)
	equal(t, "event", heard(), "changed")
	equal(t, "end", g.state().Reason+" "+g.state().Winner, "timeout baris")
	profile := s.visitor().get("/users/baris")
	equal(t, "rating by days", profile.find("main .rating").First().Text(), "1500?")
	if live := profile.text("#live-rating"); live <= "1500?" {
		t.Errorf("the live rating is %q", live)
	}
}

func TestAMinuteWithoutAPickCallsALiveGameOff(t *testing.T) {
	s := newSite(t)
	g := seat(s.signUp("ayse"), s.signUp("baris"), "clock", "600+5", "rated", "on")
	s.tick(time.Minute - time.Millisecond)
	equal(t, "status", g.state().Status, "picking")
	s.tick(time.Millisecond)
	equal(t, "reason", g.state().Reason, "aborted")
	g.ayse.get(g.path).says("neither player showed up")
}

func TestACalledOffGameSaysWhoFailedToCome(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	noPick := seat(ayse, baris, "clock", "600+5")
	ayse.post(noPick.path+"/pick", "number", "5").is(303)
	noTurn := seat(ayse, baris, "days", "1").pick(5, 3)
	byChoice := seat(ayse, baris, "days", "1").do(baris, "abort")
	s.wait(day)
	ayse.get(noPick.path).says("baris did not show up")
	baris.get(noPick.path).says("you did not show up")
	s.visitor().get(noTurn.path).says("ayse did not show up")
	ayse.get(byChoice.path).says("baris called off the game").omits("show up")
	baris.get(byChoice.path).says("You called off the game")
}

// Pitfall 43.
func TestATurnAndAFlagHaveOneOutcome(t *testing.T) {
	for late, want := range map[time.Duration]string{-time.Millisecond: "303 3 ", 0: "409 2 timeout"} {
		t.Run(want, func(t *testing.T) {
			s := newSite(t)
			g := s.live()
			s.overdue(time.Minute + grace + late)
			replies := together(
				func() reply { return g.turn(g.ayse, 2, "61: 13/7 8/7") },
				func() reply { s.tick(0); return reply{} },
			)
			equal(t, "outcome", fmt.Sprint(replies[0].status, " ", g.state().Ply, " ", g.state().Reason), want)
		})
	}
}

// Pitfall 43.
func TestATurnEarnsItsIncrementOnce(t *testing.T) {
	s := newSite(t)
	g := s.live().play("61: 13/7 8/7")
	g.turn(g.ayse.with("X-Resent", "true"), 2, "61: 13/7 8/7").is(303)
	equal(t, "after it is sent again", g.clocks(), "[65000 60000] baris")
	s.tick(2*time.Second + grace)
	g.do(g.ayse, "offer-takeback").do(g.baris, "accept-takeback").play("61: 13/7 8/7")
	equal(t, "after it is played again", g.clocks(), "[65000 58000] baris")
}

func TestARestartOrAnOutageCostsNoLiveTime(t *testing.T) {
	s := newSite(t)
	g := s.live()
	s.tick(10*time.Second + grace)
	s.pass(5 * time.Second)
	s.restart(handlers.Config{NoRateLimit: true})
	equal(t, "after a restart", g.clocks(), "[50000 60000] ayse")
	s.pass(55 * time.Second)
	equal(t, "after the machine has stood still", g.rush(1).clocks(), "[55000 60000] baris")
	g.baris.post(g.path + "/claim").is(409)
}

func TestTheWinCanBeClaimedFromAnOpponentWhoIsGone(t *testing.T) {
	s := newSite(t)
	g := seat(s.signUp("ayse"), s.signUp("baris"), "clock", "600+5").pick(5, 3).rush(3)
	stay := func(seconds int) (page reply) {
		for range seconds / 5 {
			s.tick(5 * time.Second)
			page = g.ayse.get(g.path)
		}
		return page
	}
	equal(t, "warned", stay(55).find("#gone").Length(), 1)
	g.ayse.post(g.path + "/claim").is(409)
	g.baris.get(g.path)
	equal(t, "warned once he is back", stay(10).find("#gone, #claim").Length(), 0)
	g.ayse.post(stay(50).attribute("#claim form", "action")).leadsTo(g.path)
	equal(t, "end", g.state().Reason+" "+g.state().Winner, "forfeit ayse")
}

func TestWhatIsForGamesOfDaysIsNotOfferedLive(t *testing.T) {
	s := newSite(t)
	g := s.live()
	equal(t, "offered", g.baris.get(g.path).omits("leave this page").find("#plan").Length(), 0)
	g.baris.post(g.path+"/add-plan", "line", "6nhih2yw").is(409).says("no conditional turns")
	g.ayse.post("/settings/vacation", "days", "2").is(303)
	s.tick(time.Minute + grace)
	equal(t, "on vacation", g.state().Reason, "timeout")
}

func TestTheComputerPlaysOnALiveClock(t *testing.T) {
	s := newSite(t)
	u := s.visitor()
	g := table{ayse: u, path: u.post("/challenges", "bot", "1", "clock", "15+1").location()}
	u.post(g.path+"/pick", "number", "6").is(303)
	s.computer()
	g.handOver()
	s.computer()
	s.tick(15*time.Second + grace)
	equal(t, "end", g.state().Reason+" "+g.state().Winner, "timeout computer-1")
}
