package handlers_test

import (
	"cmp"
	"errors"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/coach"
	"zarsiztavla/engine/search"
	"zarsiztavla/handlers"
	"zarsiztavla/handlers/enginepool"
	"zarsiztavla/handlers/presence"
	"zarsiztavla/handlers/pubsub"
)

const (
	goodPassword = "correct horse"
	day          = 24 * time.Hour
)

// site is the real HTTP server on a real SQLite file, with a clock that moves
// only when it is told to.
type site struct {
	t        *testing.T
	url      string
	path     string
	db       *db.DB
	presence *presence.Register
	thread   *enginepool.Thread
	millis   atomic.Int64
	handler  atomic.Pointer[http.Handler]
	stop     func()
}

func newSite(t *testing.T) *site {
	t.Helper()
	t.Parallel()
	s := &site{t: t, path: filepath.Join(t.TempDir(), "tavla.db")}
	if err := os.WriteFile(s.path, emptyDatabase, 0o600); err != nil {
		t.Fatal(err)
	}
	s.millis.Store(time.Now().UnixMilli())
	s.start(handlers.Config{NoRateLimit: true})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		(*s.handler.Load()).ServeHTTP(w, r)
	}))
	s.url = server.URL
	t.Cleanup(func() {
		s.stop()
		server.Close()
	})
	return s
}

func (s *site) start(config handlers.Config) {
	s.t.Helper()
	config.Hub, config.Now = &pubsub.Hub[model.Topic]{}, s.now
	s.presence = presence.New(s.now())
	s.thread = enginepool.New(coach.New(search.Config{Memory: 1 << 20}, search.Limits{Nodes: 2000, SolverNodes: 100_000}))
	s.thread = cmp.Or(config.Thread, s.thread)
	config.Presence, config.Thread = s.presence, s.thread
	var err error
	if config.DB, err = db.Open(s.t.Context(), s.path, s.now, config.Hub.Wake); err != nil {
		s.t.Fatal(err)
	}
	s.db = config.DB
	if err := s.db.Alive(s.t.Context(), 0, 0); err != nil {
		s.t.Fatal(err)
	}
	s.handler.Store(new(handlers.New(config)))
	s.stop = func() {
		config.Hub.Close()
		if err := config.DB.Close(); err != nil {
			s.t.Error(err)
		}
	}
}

// restart keeps the address and the file, and nothing else.
func (s *site) restart(config handlers.Config) {
	s.stop()
	s.start(config)
}

func (s *site) now() time.Time { return time.UnixMilli(s.millis.Load()) }

// pass moves the clock with nothing running. Past db.Outage, that is downtime.
func (s *site) pass(d time.Duration) { s.millis.Add(d.Milliseconds()) }

// wait lets time pass while the site runs, and has it do what is then due.
func (s *site) wait(d time.Duration) {
	s.t.Helper()
	s.pass(d)
	if err := errors.Join(s.db.Alive(s.t.Context(), d+db.Outage, d+db.LiveOutage), s.db.Upkeep.KeepTime(s.t.Context())); err != nil {
		s.t.Fatal(err)
	}
}

// overdue lets time pass, and stops just before the site would do what is then due.
func (s *site) overdue(d time.Duration) {
	s.t.Helper()
	s.wait(d - time.Second)
	s.pass(time.Second)
}

func (s *site) visitor() user {
	jar, _ := cookiejar.New(nil)
	return user{site: s, client: &http.Client{
		Jar: jar, Timeout: time.Minute,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

func (s *site) signUp(name string) user {
	s.t.Helper()
	u := s.visitor()
	u.name = name
	u.post("/signup", "username", name, "password", goodPassword).leadsTo("/")
	return u
}

func (s *site) signIn(name, password string) reply {
	s.t.Helper()
	return s.visitor().post("/login", "username", name, "password", password)
}

// together sends requests at the same moment, and returns the replies in order.
func together(requests ...func() reply) []reply {
	replies := make([]reply, len(requests))
	var all sync.WaitGroup
	for i, request := range requests {
		all.Go(func() { replies[i] = request() })
	}
	all.Wait()
	return replies
}

func count(replies []reply, status int) (n int) {
	for _, r := range replies {
		if r.status == status {
			n++
		}
	}
	return n
}
