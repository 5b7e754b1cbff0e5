package main

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers/auth"
)

const (
	entrants = 256
	// members are the entrants, the featured game's two players, a stranger, and a fifth of 6,000 watchers.
	members = entrants + 3 + 1200
	// backlog is how many whole games wait for a review, which keeps the engine busy as a round's games would.
	backlog = 40
)

// crowdSite is a database as it is before a crowd comes.
type crowdSite struct {
	file []byte
	// cookies sign the members in.
	cookies []string
	// tournament is a live Swiss that has yet to start, and table one by days that is in play.
	tournament, table string
	// costliest is the page that takes longest, of those that no rate limit covers.
	costliest string
}

func memberName(i int) string { return fmt.Sprint("player", i) }

func (site *crowdSite) member(s *server, i int) client {
	return client{server: s, name: memberName(i), cookie: site.cookies[i], transport: connections}
}

// addMembers writes to the file itself, since hashing their passwords in earnest would take a minute.
func addMembers(ctx context.Context, path string) (cookies []string) {
	defer func(usual account.Cost) { account.HashCost = usual }(account.HashCost)
	account.HashCost = account.Cost{Kibibytes: 8, Passes: 1, Lanes: 1}
	store := must(db.Open(ctx, path, time.Now, func(model.Topic) {}))
	defer store.Close()
	cookies, sessions := make([]string, members), store.Accounts.Sessions()
	sessions.Lifetime = 365 * 24 * time.Hour
	each(members, func(i int) {
		id, _, err := store.Accounts.SignUp(ctx, memberName(i), "correct horse")
		session := must(sessions.Load(must(ctx, err), ""))
		sessions.Put(session, account.SessionPlayer, id)
		token, _, err := sessions.Commit(session)
		cookies[i] = auth.SessionCookie + "=" + must(token, err)
	})
	return cookies
}

func newCrowdSite(b *testing.B) *crowdSite {
	dir := b.TempDir()
	site := &crowdSite{cookies: addMembers(b.Context(), filepath.Join(dir, defaultDatabase))}
	s := startServerIn(b, dir)
	swiss := func(terms string, first int) string {
		path := site.member(s, first).ask("/tournaments", "name=Kupa&format=swiss&rounds=8&rated=on&"+terms)
		each(entrants, func(i int) { site.member(s, first+i).ask(path+"/join", "x=") })
		return path
	}
	site.tournament, site.table = swiss(blitz, 0), swiss("days=3", members-entrants)
	site.member(s, members-entrants).ask(site.table+"/start", "x=")
	each(backlog, func(i int) {
		g := newDuelOn("rules=v2&days=3", site.member(s, 2*i), site.member(s, 2*i+1))
		g.turns = goodGame()
		g.play(len(g.turns))
	})
	// A game of 100 turns or more is under a rate limit.
	long := newDuel(site.member(s, 0), site.member(s, 1)).play(99)
	game := long.path
	long.mover().ask(game+"/resign", "x=")
	site.costliest = slowest(b, s, "/", "/watch", "/lobby", "/leaderboard", "/users?q=play", "/users/player0", "/rules",
		"/editor", "/puzzles", "/learn", "/api/openapi.json", site.table+"?show=all", "/api"+site.table,
		game+"?show=all", game+"/record", game+"/replay", game+"/replay/98", "/api"+game+"/positions")
	s.stop(b)
	site.file = must(os.ReadFile(s.database()))
	return site
}

// slowest finds the page that a visitor waits longest for.
func slowest(b *testing.B, s *server, paths ...string) (found string) {
	ctx, hangUp := context.WithCancel(b.Context())
	defer hangUp()
	visitor, longest := s.dial(ctx, personAt(0, "")), 0.0
	for _, path := range paths {
		times := make([]float64, 21)
		for i := range times {
			times[i] = timed(func() {
				if status := visitor.skip(path, ""); status != http.StatusOK {
					b.Fatal(path, status)
				}
			})
		}
		if usual := percentile(times, 25); usual > longest {
			found, longest = path, usual
		}
	}
	b.Logf("the costliest page is %s, at %.1f ms", found, longest)
	return found
}

// personAt has an address of their own. One in four reads English.
func personAt(i int, cookie string) person {
	who := person{fmt.Sprintf("198.18.%d.%d", i/256, i%256), "tr-TR,tr;q=0.9", cookie}
	if i%4 == 0 {
		who.language = "en-GB,en;q=0.9"
	}
	return who
}
