package play_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
)

func TestALiveClockIsRefusedOutOfRangeOrWithDays(t *testing.T) {
	ayse := sitetest.New(t).SignUp("ayse")
	for _, path := range []string{"/challenges", "/lobby/seek"} {
		ayse.Post(path, "clock", "5+0").Is(422).Says("600+5")
		ayse.Post(path, "clock", "600+5", "days", "3").Is(422).Says("not both")
		ayse.Post(path, "clock", "600+5", "days", "0").Is(303)
	}
}

func TestTheAPITellsALiveClockAsOfItsReply(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "clock", "60+5").Pick(5, 3)
	s.Tick(50 * time.Second)
	sitetest.Equal(t, "before both have played", g.Play("53: 8/3 6/3").Clocks(), "[60000 60000] ")
	g.Play("15: 24/23 13/8")
	s.Tick(10*time.Second + sitetest.Grace)
	sitetest.Equal(t, "running", g.Clocks(), "[50000 60000] ayse")
	sitetest.Equal(t, "after a turn", g.Rush(1).Clocks(), "[55000 60000] baris")
	sitetest.Equal(t, "after a gift", g.Do(g.Ayse, "give-time").Clocks(), "[55000 75000] baris")
	sitetest.Equal(t, "in the record", strings.Contains(g.Ayse.Get(g.Path+"/record").Body, `[TimeControl "60+5"]`), true)
}

func TestAFlagFallsWithNobodyLookingAndMovesOnlyTheLiveRating(t *testing.T) {
	s := sitetest.New(t)
	g := s.Live("rated", "on").Rush(20)
	heard := g.Baris.Listen()
	s.Tick(110*time.Second + sitetest.Grace)
	sitetest.Equal(t, "event", heard(), "changed")
	sitetest.Equal(t, "end", g.State().Reason+" "+g.State().Winner, "timeout baris")
	profile := s.Visitor().Get("/users/baris")
	sitetest.Equal(t, "rating by days", profile.Find("main .rating").First().Text(), "1500?")
	if live := profile.Text("#live-rating"); live <= "1500?" {
		t.Errorf("the live rating is %q", live)
	}
}

func TestAMinuteWithoutAPickCallsALiveGameOff(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "clock", "600+5", "rated", "on")
	s.Tick(time.Minute - time.Millisecond)
	sitetest.Equal(t, "status", g.State().Status, "picking")
	s.Tick(time.Millisecond)
	sitetest.Equal(t, "reason", g.State().Reason, "aborted")
	g.Ayse.Get(g.Path).Says("neither player showed up")
}

func TestACalledOffGameSaysWhoFailedToCome(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	noPick := sitetest.Seat(ayse, baris, "clock", "600+5")
	ayse.Post(noPick.Path+"/pick", "number", "5").Is(303)
	noTurn := sitetest.Seat(ayse, baris, "days", "1").Pick(5, 3)
	byChoice := sitetest.Seat(ayse, baris, "days", "1").Do(baris, "abort")
	s.Wait(sitetest.Day)
	ayse.Get(noPick.Path).Says("baris did not show up")
	baris.Get(noPick.Path).Says("you did not show up")
	s.Visitor().Get(noTurn.Path).Says("ayse did not show up")
	ayse.Get(byChoice.Path).Says("baris called off the game").Omits("show up")
	baris.Get(byChoice.Path).Says("You called off the game")
}

// Pitfall 43.
func TestATurnAndAFlagHaveOneOutcome(t *testing.T) {
	for late, want := range map[time.Duration]string{-time.Millisecond: "303 3 ", 0: "409 2 timeout"} {
		t.Run(want, func(t *testing.T) {
			s := sitetest.New(t)
			g := s.Live()
			s.Overdue(time.Minute + sitetest.Grace + late)
			replies := sitetest.Together(
				func() sitetest.Reply { return g.Turn(g.Ayse, 2, "61: 13/7 8/7") },
				func() sitetest.Reply { s.Tick(0); return sitetest.Reply{} },
			)
			sitetest.Equal(t, "outcome", fmt.Sprint(replies[0].Status, " ", g.State().Ply, " ", g.State().Reason), want)
		})
	}
}

// Pitfall 43.
func TestATurnEarnsItsIncrementOnce(t *testing.T) {
	s := sitetest.New(t)
	g := s.Live().Play("61: 13/7 8/7")
	g.Turn(g.Ayse.With("X-Resent", "true"), 2, "61: 13/7 8/7").Is(303)
	sitetest.Equal(t, "after it is sent again", g.Clocks(), "[65000 60000] baris")
	s.Tick(2*time.Second + sitetest.Grace)
	g.Do(g.Ayse, "offer-takeback").Do(g.Baris, "accept-takeback").Play("61: 13/7 8/7")
	sitetest.Equal(t, "after it is played again", g.Clocks(), "[65000 58000] baris")
}

func TestARestartOrAnOutageCostsNoLiveTime(t *testing.T) {
	s := sitetest.New(t)
	g := s.Live()
	s.Tick(10*time.Second + sitetest.Grace)
	s.Pass(5 * time.Second)
	s.Restart(handlers.Config{NoRateLimit: true})
	sitetest.Equal(t, "after a restart", g.Clocks(), "[50000 60000] ayse")
	s.Pass(55 * time.Second)
	sitetest.Equal(t, "after the machine has stood still", g.Rush(1).Clocks(), "[55000 60000] baris")
	g.Baris.Post(g.Path + "/claim").Is(409)
}

func TestTheWinCanBeClaimedFromAnOpponentWhoIsGone(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "clock", "600+5").Pick(5, 3).Rush(3)
	stay := func(seconds int) (page sitetest.Reply) {
		for range seconds / 5 {
			s.Tick(5 * time.Second)
			page = g.Ayse.Get(g.Path)
		}
		return page
	}
	sitetest.Equal(t, "warned", stay(55).Find("#gone").Length(), 1)
	g.Ayse.Post(g.Path + "/claim").Is(409)
	g.Baris.Get(g.Path)
	sitetest.Equal(t, "warned once he is back", stay(10).Find("#gone, #claim").Length(), 0)
	g.Ayse.Post(stay(50).Attribute("#claim form", "action")).LeadsTo(g.Path)
	sitetest.Equal(t, "end", g.State().Reason+" "+g.State().Winner, "forfeit ayse")
}

func TestWhatIsForGamesOfDaysIsNotOfferedLive(t *testing.T) {
	s := sitetest.New(t)
	g := s.Live()
	sitetest.Equal(t, "offered", g.Baris.Get(g.Path).Omits("leave this page").Find("#plan").Length(), 0)
	g.Baris.Post(g.Path+"/add-plan", "line", "6nhih2yw").Is(409).Says("no conditional turns")
	g.Ayse.Post("/settings/vacation", "days", "2").Is(303)
	s.Tick(time.Minute + sitetest.Grace)
	sitetest.Equal(t, "on vacation", g.State().Reason, "timeout")
}

func TestTheComputerPlaysOnALiveClock(t *testing.T) {
	s := sitetest.New(t)
	u := s.Visitor()
	g := sitetest.Game{Ayse: u, Path: u.Post("/challenges", "bot", "1", "clock", "15+1").Location()}
	u.Post(g.Path+"/pick", "number", "6").Is(303)
	s.Computer()
	g.HandOver()
	s.Computer()
	s.Tick(15*time.Second + sitetest.Grace)
	sitetest.Equal(t, "end", g.State().Reason+" "+g.State().Winner, "timeout computer-1")
}
