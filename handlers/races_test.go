package handlers_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"zarsiztavla/handlers/sitetest"
)

func TestRacingActionsLeaveOneOutcomeRatedOnce(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	const games = 12
	for i := range games {
		g := sitetest.Seat(ayse, baris, "days", "1", "rated", "on").Counted().Do(baris, "offer-draw")
		legal := g.Legal()
		s.Overdue(sitetest.Day - time.Millisecond)
		endings := []func() sitetest.Reply{
			func() sitetest.Reply { return ayse.Post(g.Path + "/resign") },
			func() sitetest.Reply { return baris.Post(g.Path + "/resign") },
			func() sitetest.Reply { return ayse.Post(g.Path + "/accept-draw") },
		}
		replies := sitetest.Together(
			endings[i%3], endings[(i+1)%3], endings[(i+2)%3],
			func() sitetest.Reply { return g.Turn(ayse, 10, legal[0].String()) },
			func() sitetest.Reply { return g.Turn(ayse, 10, legal[1].String()) },
			func() sitetest.Reply {
				s.Wait(time.Millisecond) // and time runs out, unless a turn has come first
				return sitetest.Reply{}
			},
		)
		state := g.State()
		ended := sitetest.Count(replies[:3], http.StatusSeeOther)
		if state.Reason == "timeout" {
			ended++
		}
		sitetest.Equal(
			t,
			"endings, turns, refusals",
			fmt.Sprint(ended, state.Ply, sitetest.Count(replies, http.StatusConflict)),
			fmt.Sprint(1, 10+sitetest.Count(replies[3:], http.StatusSeeOther), 5-sitetest.Count(replies, http.StatusSeeOther)),
		)
		sitetest.Equal(t, "results told", ayse.Get("/notifications").Find("[href='"+g.Path+"']").Length(), 1)
		s.Wait(sitetest.Day) // or the pair would have met too often
	}
	ayse.Get("/users/ayse").Says(fmt.Sprintf("Rating over %d games", games))
}

// Pitfall 46.
func TestGamesThatEndAtOnceMakeTheNextRoundOnce(t *testing.T) {
	all := sitetest.New(t).Field(8)
	for _, format := range []string{"knockout", "swiss", "round-robin"} {
		c := sitetest.Organise(all, "format", format, "rounds", "3", "at_once", "1")
		start := func() sitetest.Reply { return all[0].Post(c.Path + "/start") }
		sitetest.Equal(t, format+": starts", sitetest.Count(sitetest.Together(start, start, start), http.StatusSeeOther), 1)
		for round := 1; c.State().Status == "playing"; round++ {
			var ends []func() sitetest.Reply
			for _, p := range c.Open() {
				for _, name := range p.Players {
					ends = append(ends, func() sitetest.Reply { return c.Named(name).Post("/games/" + p.Games[0] + "/abort") })
				}
				sitetest.Equal(t, format+": games of a pairing", len(p.Games), 1)
			}
			if rounds := len(c.State().Rounds); rounds != round || len(ends) == 0 {
				t.Fatalf("%s: %d rounds, and %d players in round %d", format, rounds, len(ends), round)
			}
			sitetest.Equal(
				t,
				format+": games ended",
				sitetest.Count(sitetest.Together(ends...), http.StatusSeeOther),
				len(ends)/2,
			)
		}
		sitetest.Equal(
			t,
			format+": rounds",
			len(c.State().Rounds),
			map[string]int{"knockout": 3, "swiss": 3, "round-robin": 7}[format],
		)
	}
}
