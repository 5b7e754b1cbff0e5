package handlers_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers"
)

// mishap does one thing, at random, to a pairing that is in play.
func (c cup) mishap(random *rand.Rand, p cupPairing, timeLimit time.Duration) {
	side := random.IntN(2)
	g := gameOf(c.named(p.Players[side]), c.named(p.Players[1-side]), p.Games[len(p.Games)-1])
	s, fresh := g.ayse.site, g.state().Rev == 0
	switch roll := random.IntN(20); {
	case roll == 0 && g.ayse.name != c.players[0].name:
		g.ayse.post("/settings/delete", "current", goodPassword).follow()
	case roll == 1:
		c.do(g.ayse, "leave")
	case roll == 2:
		c.do(c.players[0], "remove", "player", g.ayse.name)
	case roll == 3:
		s.pass(time.Duration(random.IntN(100)) * time.Hour)
		s.restart(handlers.Config{NoRateLimit: true})
	case roll == 4:
		g.ayse.post("/settings/vacation", "days", "2")
	case roll == 5:
		s.wait(timeLimit)
	case !fresh:
		g.do(g.baris, "resign")
	case roll < 8:
		g.ayse.post(g.path+"/pick", "number", "2")
	case roll < 10:
		g.underWay()
	case roll < 13:
		g.agreed()
	default:
		g.won()
	}
}

// Pitfalls 46 to 48.
func TestEachFormatReachesItsEndThroughLeaversTimeoutsAndRestarts(t *testing.T) {
	t.Parallel()
	for seed := range 12 {
		format, live := []string{"round-robin", "knockout", "swiss"}[seed%3], seed%4 == 3
		t.Run(fmt.Sprint(format, seed), func(t *testing.T) {
			s, random := newSite(t), rand.New(rand.NewPCG(uint64(seed), 18))
			fields, timeLimit := []string{"format", format, "rounds", "5", "at_once", strconv.Itoa(seed % 4), "points", []string{"1", "1", "3"}[seed/4]}, 3*day
			if live {
				fields, timeLimit = append(fields, "days", "", "clock", "180+3"), 4*time.Minute
			}
			c := organise(s.field(5+random.IntN(6)), fields...).start()
			for steps := 0; c.state().Status == "playing"; steps++ {
				switch open := c.open(); {
				case steps > 1000 || len(open) == 0 && !live:
					t.Fatalf("it is held up: %+v", c.state())
				case len(open) == 0:
					s.tick(20 * time.Second)
				default:
					c.mishap(random, open[random.IntN(len(open))], timeLimit)
				}
			}
			c.audit(t)
		})
	}
}

// audit checks a finished tournament against its games.
func (c cup) audit(t *testing.T) {
	const gone = "(deleted)"
	end, met, games := c.state(), map[[2]string]bool{}, 0
	for _, p := range slices.Concat(end.Rounds...) {
		pair := [2]string{slices.Min(p.Players[:]), slices.Max(p.Players[:])}
		if !p.Finished || met[pair] && !slices.Contains(pair[:], gone) && end.Format != "knockout" {
			t.Errorf("unfinished or repeated: %+v", p)
		}
		met[pair], games = true, games+len(p.Games)
		if len(p.Games) > 0 {
			last := gameOf(c.players[0], c.players[0], p.Games[len(p.Games)-1]).state()
			equal(t, fmt.Sprintf("%+v goes with %+v", p, last), last.Status == "finished" && (last.Winner == p.Winner || last.Reason == "agreement" && end.Format == "knockout"), true)
		}
	}
	for _, p := range c.players {
		if r := p.get("/api/me"); r.status == http.StatusOK {
			equal(t, p.name+"'s games in play", p.get("/").find(".listed .state").Length(), 0)
		}
	}
	equal(t, "records", strings.Count(c.players[0].get(c.path+"/records").body, "[Round "), games)
	c.players[0].get(c.path).is(http.StatusOK).attribute("#winner", "id")
	t.Logf("%d players, %d rounds, %d games: %s", len(c.players), len(end.Rounds), games, c.table())
}
