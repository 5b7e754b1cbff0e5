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
		g := seat(ayse, baris, "days", "1", "rated", "on").pick(5, 3).play("53: 8/3 6/3", "15: 24/23 13/8").do(baris, "offer-draw")
		s.overdue(day - time.Millisecond)
		endings := []func() reply{
			func() reply { return ayse.post(g.path + "/resign") },
			func() reply { return baris.post(g.path + "/resign") },
			func() reply { return ayse.post(g.path + "/accept-draw") },
		}
		replies := together(
			endings[i%3], endings[(i+1)%3], endings[(i+2)%3],
			func() reply { return g.turn(ayse, 2, "61: 13/7 8/7") },
			func() reply { return g.turn(ayse, 2, "21: 13/11 6/5") },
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
			fmt.Sprint(1, 2+count(replies[3:], http.StatusSeeOther), 5-count(replies, http.StatusSeeOther)))
		equal(t, "results told", ayse.get("/notifications").find("[href='"+g.path+"']").Length(), 1)
	}
	ayse.get("/users/ayse").says(fmt.Sprintf("Rating over %d games", games))
}
