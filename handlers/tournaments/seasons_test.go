package tournaments_test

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
	"zarsiztavla/handlers/sitetest"
)

// mishap does one thing, at random, to a pairing that is in play.
func mishap(c sitetest.Tournament, random *rand.Rand, p sitetest.Pairing, timeLimit time.Duration) {
	side := random.IntN(2)
	g := sitetest.GameOf(c.Named(p.Players[side]), c.Named(p.Players[1-side]), p.Games[len(p.Games)-1])
	s, fresh := g.Ayse.Site, g.State().Rev == 0
	switch roll := random.IntN(20); {
	case roll == 0 && g.Ayse.Name != c.Players[0].Name:
		g.Ayse.Post("/settings/delete", "current", sitetest.GoodPassword).Follow()
	case roll == 1:
		c.Do(g.Ayse, "leave")
	case roll == 2:
		c.Do(c.Players[0], "remove", "player", g.Ayse.Name)
	case roll == 3:
		s.Pass(time.Duration(random.IntN(100)) * time.Hour)
		s.Restart(handlers.Config{NoRateLimit: true})
	case roll == 4:
		g.Ayse.Post("/settings/vacation", "days", "2")
	case roll == 5:
		s.Wait(timeLimit)
	case !fresh:
		g.Do(g.Baris, "resign")
	case roll < 8:
		g.Ayse.Post(g.Path+"/pick", "number", "2")
	case roll < 10:
		g.UnderWay()
	case roll < 13:
		g.Agreed()
	default:
		g.Won()
	}
}

// Pitfalls 46 to 48.
func TestEachFormatReachesItsEndThroughLeaversTimeoutsAndRestarts(t *testing.T) {
	t.Parallel()
	for seed := range 12 {
		format, live := []string{"round-robin", "knockout", "swiss"}[seed%3], seed%4 == 3
		t.Run(fmt.Sprint(format, seed), func(t *testing.T) {
			s, random := sitetest.New(t), rand.New(rand.NewPCG(uint64(seed), 18))
			fields, timeLimit := []string{
				"format",
				format,
				"rounds",
				"5",
				"at_once",
				strconv.Itoa(seed % 4),
				"points",
				[]string{"1", "1", "3"}[seed/4],
			}, 3*sitetest.Day
			if live {
				fields, timeLimit = append(fields, "days", "", "clock", "180+3"), 4*time.Minute
			}
			c := sitetest.Organise(s.Field(5+random.IntN(6)), fields...).Start()
			for steps := 0; c.State().Status == "playing"; steps++ {
				switch open := c.Open(); {
				case steps > 1000 || len(open) == 0 && !live:
					t.Fatalf("it is held up: %+v", c.State())
				case len(open) == 0:
					s.Tick(20 * time.Second)
				default:
					mishap(c, random, open[random.IntN(len(open))], timeLimit)
				}
			}
			audit(c, t)
		})
	}
}

// audit checks a finished tournament against its games.
func audit(c sitetest.Tournament, t *testing.T) {
	const gone = "(deleted)"
	end, met, games := c.State(), map[[2]string]bool{}, 0
	for _, p := range slices.Concat(end.Rounds...) {
		pair := [2]string{slices.Min(p.Players[:]), slices.Max(p.Players[:])}
		if !p.Finished || met[pair] && !slices.Contains(pair[:], gone) && end.Format != "knockout" {
			t.Errorf("unfinished or repeated: %+v", p)
		}
		met[pair], games = true, games+len(p.Games)
		if len(p.Games) > 0 {
			last := sitetest.GameOf(c.Players[0], c.Players[0], p.Games[len(p.Games)-1]).State()
			sitetest.Equal(
				t,
				fmt.Sprintf("%+v goes with %+v", p, last),
				last.Status == "finished" && (last.Winner == p.Winner || last.Reason == "agreement" && end.Format == "knockout"),
				true,
			)
		}
	}
	for _, p := range c.Players {
		if r := p.Get("/api/me"); r.Status == http.StatusOK {
			sitetest.Equal(t, p.Name+"'s games in play", p.Get("/").Find(".listed .state").Length(), 0)
		}
	}
	sitetest.Equal(t, "records", strings.Count(c.Players[0].Get(c.Path+"/records").Body, "[Round "), games)
	c.Players[0].Get(c.Path).Is(http.StatusOK).Attribute("#winner", "id")
	t.Logf("%d players, %d rounds, %d games: %s", len(c.Players), len(end.Rounds), games, c.Table())
}
