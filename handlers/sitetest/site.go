// Package sitetest runs the whole site for the tests of its handlers, and plays the part of its users.
// Only tests import it.
package sitetest

import (
	"cmp"
	"errors"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers"
	"zarsiztavla/handlers/enginepool"
	"zarsiztavla/handlers/presence"
	"zarsiztavla/handlers/pubsub"
)

// GoodPassword is every test account's password.
const GoodPassword = "correct horse"

// Day is 24 hours.
const Day = 24 * time.Hour

// Opening is the time on a new site's clock. It is fixed, since the date chooses the puzzle of the day, and
// the year a vacation's allowance.
var Opening = time.Date(2025, time.March, 3, 12, 0, 0, 0, time.UTC)

// At its real cost, hashing passwords would take more time than all else that most tests do.
func init() { account.HashCost = account.Cost{Kibibytes: 8, Passes: 1, Lanes: 1} }

// Site is the real HTTP server on a real SQLite file, with a clock that moves
// only when it is told to. The computer plays the same way in every run.
type Site struct {
	T        *testing.T
	URL      string
	Path     string
	DB       *db.DB
	Presence *presence.Register
	Pool     *enginepool.Pool
	Millis   atomic.Int64
	Handler  atomic.Pointer[http.Handler]
	Stop     func()
	// picks counts the games with the computer, and so seeds its picks.
	picks atomic.Uint64
}

// New starts a site with an empty database, marks the test as parallel, and stops the site when the test ends.
func New(t *testing.T) *Site {
	t.Helper()
	t.Parallel()
	s := &Site{T: t, Path: filepath.Join(t.TempDir(), "tavla.db")}
	if err := os.WriteFile(s.Path, Must(emptyDatabase()), 0o600); err != nil {
		t.Fatal(err)
	}
	s.Millis.Store(Opening.UnixMilli())
	s.Start(handlers.Config{NoRateLimit: true})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		(*s.Handler.Load()).ServeHTTP(w, r)
	}))
	s.URL = server.URL
	t.Cleanup(func() {
		s.Stop()
		server.Close()
	})
	return s
}

// Start opens the database and serves it with that configuration.
func (s *Site) Start(config handlers.Config) {
	s.T.Helper()
	config.Hub, config.Now = &pubsub.Hub[model.Topic]{}, s.Now
	s.Presence = presence.New(s.Now())
	s.Pool = cmp.Or(config.Pool, SmallPool(work.Budget{Nodes: 2000, SolverNodes: 100_000}))
	config.Presence, config.Pool = s.Presence, s.Pool
	var err error
	if config.DB, err = db.Open(s.T.Context(), s.Path, s.Now, config.Hub.Wake); err != nil {
		s.T.Fatal(err)
	}
	s.DB = config.DB
	s.DB.Games.PickSeed = func() uint64 { return s.picks.Add(1) }
	if err := s.DB.Alive(s.T.Context(), 0, 0); err != nil {
		s.T.Fatal(err)
	}
	s.Handler.Store(new(handlers.New(config)))
	s.Stop = func() {
		config.Hub.Close()
		if err := config.DB.Close(); err != nil {
			s.T.Error(err)
		}
	}
}

// Restart stops the site and starts it again. Only the address and the database file are kept.
func (s *Site) Restart(config handlers.Config) {
	s.Stop()
	s.Start(config)
}

// Now is the time on the site's fake clock.
func (s *Site) Now() time.Time { return time.UnixMilli(s.Millis.Load()) }

// Pass moves the clock while no job runs. The site takes more than model.Outage of this for downtime.
func (s *Site) Pass(d time.Duration) { s.Millis.Add(d.Milliseconds()) }

// Wait lets time pass while the site runs, and has it do what is then due.
func (s *Site) Wait(d time.Duration) {
	s.T.Helper()
	s.Pass(d)
	if err := errors.Join(
		s.DB.Alive(s.T.Context(), d+model.Outage, d+model.LiveOutage),
		s.DB.Upkeep.KeepTime(s.T.Context()),
	); err != nil {
		s.T.Fatal(err)
	}
}

// Overdue lets time pass, and stops just before the site would do what is then due.
func (s *Site) Overdue(d time.Duration) {
	s.T.Helper()
	s.Wait(d - time.Second)
	s.Pass(time.Second)
}

// Visitor is a new browser with no cookies.
func (s *Site) Visitor() User {
	jar, _ := cookiejar.New(nil)
	return User{Site: s, Client: &http.Client{
		Jar: jar, Timeout: time.Minute,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// SignUp makes an account, and returns the browser that is signed in to it.
func (s *Site) SignUp(name string) User {
	s.T.Helper()
	u := s.Visitor()
	u.Name = name
	u.Post("/signup", "username", name, "password", GoodPassword).LeadsTo("/")
	return u
}

// SignIn sends the sign-in form from a new browser.
func (s *Site) SignIn(name, password string) Reply {
	s.T.Helper()
	return s.Visitor().Post("/login", "username", name, "password", password)
}
