package main

import (
	"database/sql"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"zarsiztavla/engine/game"
)

var kills = flag.Int("kills", 8, "how often the crash test kills the site")

// crowd plays live games, matches and tournaments at once, and remembers all that was acknowledged.
type crowd struct {
	t       *testing.T
	players []client
	lock    sync.Mutex
	// unchecked has each game's latest reply since the last kill, and made all that has been created.
	unchecked map[string]reply
	made      []string
	actions   int
}

// play has a player act in whatever waits, and begin more, until the site is gone.
func (c *crowd) play(i int, random *rand.Rand, acted func()) {
	for self := c.players[i]; ; {
		me, err := fetch[struct{ Waiting []string }](self, "/api/me", "")
		if err == nil && len(me.Waiting) == 0 {
			err = c.begin(i, random)
		} else if err == nil {
			err = c.act(self, me.Waiting[random.IntN(len(me.Waiting))], random)
		}
		if errors.Is(err, errRefused) && !strings.Contains(err.Error(), "with 409") {
			c.t.Error(err)
		} else if err != nil && !errors.Is(err, errRefused) {
			return
		}
		acted()
	}
}

func (c *crowd) act(self client, id string, random *rand.Rand) error {
	g, err := fetch[reply](self, "/api/games/"+id, "")
	if err != nil || g.Status == "finished" {
		return err
	}
	action, form := g.next(random)
	if g.Ply >= game.CountedTurns {
		action, form = "/resign", "x="
	}
	if g, err = fetch[reply](self, "/games/"+id+action, form); err != nil {
		return err
	}
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.actions++; g.Rev > c.unchecked[id].Rev {
		c.unchecked[id] = g
	}
	return nil
}

// begin gives a player who is idle a live game, a match or a tournament, unless they have enough.
func (c *crowd) begin(i int, random *rand.Rand) (err error) {
	self, other, kind := c.players[i], c.players[(i+1)%len(c.players)], random.IntN(24)
	post := func(by client, path, form string) (to string) {
		var response *http.Response
		if err == nil {
			response, err = by.send(path, form)
		}
		if err != nil {
			return ""
		}
		c.lock.Lock()
		defer c.lock.Unlock()
		if to = response.Header.Get("Location"); to != "" {
			c.made = append(c.made, to)
		}
		return to
	}
	switch {
	case kind < 3:
		terms := []string{"clock=3600+0", "clock=3600+0&rules=v2&points=3", "days=3&rules=v2&points=3"}[kind]
		post(other, post(self, "/challenges", terms+"&rated=on&opponent="+other.name)+"/accept", "x=")
	case kind == 3:
		format := []string{"swiss", "knockout", "round-robin"}[random.IntN(3)]
		cup := post(self, "/tournaments", "name=Kupa&days=3&rounds=3&format="+format)
		for _, p := range c.players[:4] {
			post(p, cup+"/join", "x=")
		}
		post(self, cup+"/start", "x=")
	}
	return err
}

// check holds the site to what it has acknowledged.
func (c *crowd) check() {
	for id, told := range c.unchecked {
		stored := must(fetch[reply](c.players[0], "/api/games/"+id, ""))
		if stored.Rev < told.Rev || !slices.Equal(stored.Turns[:min(stored.Ply, told.Ply)], told.Turns) ||
			told.Winner != "" && stored.Winner != told.Winner {
			c.t.Errorf("the site acknowledged %v, and has %v", told, stored)
		}
	}
	for _, path := range c.made {
		c.players[0].ask(path, "")
	}
	c.unchecked, c.made = map[string]reply{}, nil
}

// twice has, for each way in which a game could be made twice or not at all, a query that counts such games.
var twice = map[string]string{
	"from a challenge": `SELECT (SELECT count(*) FROM games WHERE origin = 'friend')
		- (SELECT count(DISTINCT game_id) FROM challenges WHERE status = 'accepted')`,
	"in a match": `SELECT (SELECT count(*) FROM games WHERE origin = 'match')
		- (SELECT count(*) FROM seats WHERE continued AND seat = 0)`,
	"in a tournament": `SELECT count(*) FROM pairings p WHERE second_seed >= 0 AND first_seed >= 0
		AND 1 + draws <> (SELECT count(*) FROM games g
		WHERE g.event_id = p.tournament_id AND g.round = p.round AND g.board = p.board)`,
	"for a round": `SELECT count(*) FROM tournaments t WHERE stage = 'playing'
		AND NOT EXISTS (SELECT 1 FROM games g WHERE g.event_id = t.id AND g.reason = '')`,
}

func TestNoKillLosesAnAcknowledgedActionOrMakesAGameTwice(t *testing.T) {
	t.Parallel()
	s, random := startServer(t), rand.New(rand.NewPCG(5, 5))
	c := &crowd{t: t, players: s.signUpMany(6), unchecked: map[string]reply{}}
	for kill := 0; kill < *kills && !t.Failed(); kill++ {
		var left atomic.Int64
		left.Store(int64(20 + random.IntN(100)))
		each(len(c.players), func(i int) {
			c.play(i, rand.New(rand.NewPCG(uint64(kill), uint64(i))), func() {
				if left.Add(-1) == 0 {
					_ = s.cmd.Process.Kill()
				}
			})
		})
		s.kill()
		s.log.Reset()
		s.start(t, "127.0.0.1:0")
		c.check()
	}
	file := must(sql.Open("sqlite", s.database()))
	defer file.Close()
	count := func(query string) (n int) {
		must(0, file.QueryRow(query).Scan(&n))
		return n
	}
	for how, query := range twice {
		same(t, "games too many "+how, fmt.Sprint(count(query)), "0")
	}
	t.Logf("%d actions were acknowledged, in %d live games, %d matches and %d tournaments. %s", c.actions,
		count("SELECT count(*) FROM games WHERE base > 0"),
		count("SELECT count(DISTINCT series_id) FROM games WHERE points > 0"),
		count("SELECT count(*) FROM tournaments WHERE stage <> 'open'"), s.command(t, "check"))
}
