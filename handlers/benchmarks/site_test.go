// Package benchmarks_test measures the whole site in one process, with no network.
package benchmarks_test

import (
	"database/sql"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers"
	"zarsiztavla/handlers/enginepool"
	"zarsiztavla/handlers/presence"
	"zarsiztavla/handlers/pubsub"
	"zarsiztavla/handlers/sitetest"
)

// site is the real site on a real clock, with an engine of one thread.
type site struct {
	b       *testing.B
	db      *db.DB
	hub     *pubsub.Hub[model.Topic]
	pool    *enginepool.Pool
	handler http.Handler
	// file is a connection for filling the database quickly.
	file *sql.DB
	// ayse is the member whose cookies go with every request.
	ayse    account.ID
	cookies []*http.Cookie
}

func newSite(b *testing.B) *site {
	s := &site{b: b, hub: &pubsub.Hub[model.Topic]{}, pool: enginepool.NewPool(1, nil)}
	path := filepath.Join(b.TempDir(), "tavla.db")
	s.db = sitetest.Must(db.Open(b.Context(), path, time.Now, s.hub.Wake))
	s.file = sitetest.Must(sql.Open("sqlite", path+"?_pragma=busy_timeout(5000)"))
	b.Cleanup(func() {
		s.hub.Close()
		s.file.Close()
		s.db.Close()
	})
	s.handler = handlers.New(handlers.Config{
		DB: s.db, Hub: s.hub, Presence: presence.New(time.Now()), Pool: s.pool, Now: time.Now, NoRateLimit: true,
	})
	s.cookies = s.post("/signup", url.Values{"username": {"ayse"}, "password": {sitetest.GoodPassword}}).Cookies()
	s.ayse = sitetest.Must(s.db.Players.Profile(b.Context(), "ayse", 0)).ID
	return s
}

func (s *site) serve(r *http.Request) *http.Response {
	for _, cookie := range s.cookies {
		r.AddCookie(cookie)
	}
	reply := httptest.NewRecorder()
	s.handler.ServeHTTP(reply, r)
	return reply.Result()
}

func (s *site) get(path string) *http.Response {
	return s.serve(httptest.NewRequest(http.MethodGet, path, nil))
}

func (s *site) post(path string, fields url.Values) *http.Response {
	r := httptest.NewRequest(http.MethodPost, path, strings.NewReader(fields.Encode()))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return s.serve(r)
}

// addPlayers adds members with the IDs from 1001.
func (s *site) addPlayers(count int) {
	sitetest.Must(s.file.Exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
		INSERT INTO players (id, name, name_key, password_hash, recovery_hash, created_at, rating, rated_at, ranked)
		SELECT 1000 + i, 'player' || i, 'player' || i, 'x', 'x', 1, 1000 + i * 37 % 1000, unixepoch() * 1000, 1 FROM n`,
		count))
}

// play starts a game, and plays so many random turns in it.
func (s *site) play(first, second account.ID, terms game.Terms, turns int, random *rand.Rand) game.ID {
	ctx := s.b.Context()
	challenge := sitetest.Must(s.db.Challenges.Invite(ctx, first, terms, false))
	id := sitetest.Must(s.db.Challenges.Accept(ctx, challenge, second))
	sitetest.Must(0, s.db.Act(ctx, id, first, game.Pick{Number: 5}))
	sitetest.Must(0, s.db.Act(ctx, id, second, game.Pick{Number: 3}))
	position := sitetest.Must(s.db.Games.Game(ctx, id, first, 0)).Position
	for ply := range turns {
		legal := position.AppendTurns(nil)
		turn := legal[random.IntN(len(legal))]
		sitetest.Must(0, s.db.Act(ctx, id, []account.ID{first, second}[ply%2], game.Play{Turn: turn.String(), Ply: ply}))
		position = position.Play(turn)
	}
	return id
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
