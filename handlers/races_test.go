package handlers_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"
)

func TestRacingActionsLeaveOneOutcomeRatedOnce(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	const games = 12
	for i := range games {
		g := seat(ayse, baris, "days", "1", "rated", "on").counted().do(baris, "offer-draw")
		legal := g.legal()
		s.overdue(day - time.Millisecond)
		endings := []func() reply{
			func() reply { return ayse.post(g.path + "/resign") },
			func() reply { return baris.post(g.path + "/resign") },
			func() reply { return ayse.post(g.path + "/accept-draw") },
		}
		replies := together(
			endings[i%3], endings[(i+1)%3], endings[(i+2)%3],
			func() reply { return g.turn(ayse, 10, legal[0].String()) },
			func() reply { return g.turn(ayse, 10, legal[1].String()) },
			func() reply {
				s.wait(time.Millisecond) // and time runs out, unless a turn has come first
				return reply{}
			},
		)
		state := g.state()
		ended := count(replies[:3], http.StatusSeeOther)
		if state.Reason == "timeout" {
			ended++
		}
		equal(t, "endings, turns, refusals", fmt.Sprint(ended, state.Ply, count(replies, http.StatusConflict)),
			fmt.Sprint(1, 10+count(replies[3:], http.StatusSeeOther), 5-count(replies, http.StatusSeeOther)))
		equal(t, "results told", ayse.get("/notifications").find("[href='"+g.path+"']").Length(), 1)
		s.wait(day) // or the pair would have met too often
	}
	ayse.get("/users/ayse").says(fmt.Sprintf("Rating over %d games", games))
}

// Pitfall 46.
func TestGamesThatEndAtOnceMakeTheNextRoundOnce(t *testing.T) {
	all := newSite(t).field(8)
	for _, format := range []string{"knockout", "swiss", "round-robin"} {
		c := organise(all, "format", format, "rounds", "3", "at_once", "1")
		start := func() reply { return all[0].post(c.path + "/start") }
		equal(t, format+": starts", count(together(start, start, start), http.StatusSeeOther), 1)
		for round := 1; c.state().Status == "playing"; round++ {
			var ends []func() reply
			for _, p := range c.open() {
				for _, name := range p.Players {
					ends = append(ends, func() reply { return c.named(name).post("/games/" + p.Games[0] + "/abort") })
				}
				equal(t, format+": games of a pairing", len(p.Games), 1)
			}
			if rounds := len(c.state().Rounds); rounds != round || len(ends) == 0 {
				t.Fatalf("%s: %d rounds, and %d players in round %d", format, rounds, len(ends), round)
			}
			equal(t, format+": games ended", count(together(ends...), http.StatusSeeOther), len(ends)/2)
		}
		equal(t, format+": rounds", len(c.state().Rounds), map[string]int{"knockout": 3, "swiss": 3, "round-robin": 7}[format])
	}
}
