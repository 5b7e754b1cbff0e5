// Package handlers is the site over HTTP. A handler parses the request, calls
// package db and renders a page from package views.
package handlers

import (
	"fmt"
	"net/http"
	"net/netip"
	"time"

	"github.com/alexedwards/scs/v2"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/time/rate"

	"zarsiztavla/db"
	"zarsiztavla/db/club"
	"zarsiztavla/engine/review"
	"zarsiztavla/handlers/live"
	"zarsiztavla/handlers/think"
)

// Config is what the site runs on.
type Config struct {
	DB *db.DB
	// Hub must be the one that DB wakes.
	Hub      *live.Hub[db.Topic]
	Presence *live.Presence[club.Watcher]
	// Thread is shared with the computer and the reviewer.
	Thread *think.Thread
	Now    func() time.Time
	// PushKey is the public key that browsers subscribe with.
	PushKey string
	// NoRateLimit lifts every rate limit, and that on a player's streams.
	NoRateLimit bool
	// Proxies are the only senders whose X-Forwarded-For is believed.
	Proxies []netip.Prefix
	// Metrics, if set, takes the site's measures.
	Metrics prometheus.Registerer
}

type server struct {
	db       *db.DB
	hub      *live.Hub[db.Topic]
	presence *live.Presence[club.Watcher]
	thread   *think.Thread
	pushKey  string
	now      func() time.Time
	sessions *scs.SessionManager
	ledger   ledger
	// streams only counts them, by address and under the zero Addr in all.
	streams     live.Hub[netip.Addr]
	noRateLimit bool
	metrics     metrics
	// options keeps the latest analyses by their path, so that a step back gives the same answer.
	options *lru.Cache[string, []review.Option]
	drawn   *lru.Cache[reading, drawing]
}

// New is the whole site.
func New(config Config) http.Handler {
	s := &server{
		db: config.DB, hub: config.Hub, presence: config.Presence, thread: config.Thread, pushKey: config.PushKey, now: config.Now,
		sessions: config.DB.Sessions(), ledger: ledger{buckets: map[spender]*rate.Limiter{}}, noRateLimit: config.NoRateLimit,
		metrics: newMetrics(config.Metrics, config.DB),
	}
	s.options, _ = lru.New[string, []review.Option](2000) // only a size below 1 is an error
	s.drawn, _ = lru.New[reading, drawing](drawnPages)
	e := echo.New()
	e.HTTPErrorHandler = s.fail
	e.IPExtractor = addressFinder(config.Proxies)
	e.SchemeExtractor = echo.ExtractSchemeFromHeaders(trusting(config.Proxies)...)
	e.Use(compress(), s.observe, recoverPanic(), secureHeaders, s.identify, refuseCrossSite(), readForm)
	s.route(e)
	return e
}

// recoverPanic makes of a panic an error like any other.
func recoverPanic() echo.MiddlewareFunc {
	return middleware.RecoverWithConfig(middleware.RecoverConfig{
		DisableStackAll: true, DisableErrorHandler: true,
		LogErrorFunc: func(_ echo.Context, err error, stack []byte) error {
			return fmt.Errorf("panic: %s\n%s", err.Error(), stack)
		},
	})
}
