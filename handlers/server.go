// Package handlers is the site over HTTP. Each subject has its routes in a package of its own,
// where a handler parses the request, calls package db and renders a page from the subject's views.
package handlers

import (
	"net/http"
	"net/netip"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/prometheus/client_golang/prometheus"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers/accounts"
	"zarsiztavla/handlers/admin"
	"zarsiztavla/handlers/api"
	"zarsiztavla/handlers/challenges"
	"zarsiztavla/handlers/clubs"
	"zarsiztavla/handlers/drawn"
	"zarsiztavla/handlers/enginepool"
	"zarsiztavla/handlers/history"
	"zarsiztavla/handlers/middleware"
	"zarsiztavla/handlers/moderation"
	"zarsiztavla/handlers/notices"
	"zarsiztavla/handlers/pages"
	"zarsiztavla/handlers/play"
	"zarsiztavla/handlers/players"
	"zarsiztavla/handlers/presence"
	"zarsiztavla/handlers/pubsub"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/sse"
	"zarsiztavla/handlers/study"
	"zarsiztavla/handlers/tournaments"
	"zarsiztavla/handlers/web"
)

// Config is what the site runs on.
type Config struct {
	DB *db.DB
	// Hub must be the one that DB wakes.
	Hub      *pubsub.Hub[model.Topic]
	Presence *presence.Register
	// Pool is shared with the computer and the reviewer.
	Pool *enginepool.Pool
	Now  func() time.Time
	// PushKey is the public key that browsers subscribe with.
	PushKey string
	// NoRateLimit lifts every rate limit, and that on a player's streams.
	NoRateLimit bool
	// Proxies are the only senders whose X-Forwarded-For is believed.
	Proxies []netip.Prefix
	// NoProxy says that there is none, so that even a sender on a private network is taken for a visitor.
	NoProxy bool
	// LAN, if set, is this computer's address on the local network, or the zero address while it is on none.
	LAN func() netip.Addr
	// Metrics, if set, takes the site's measures.
	Metrics prometheus.Registerer
	// Operator is who runs the site, and Contact how to reach them.
	Operator, Contact string
	// InvitedOnly closes signing up to all but the invited.
	InvitedOnly bool
	// Backups is where the admins' page looks for the last good backup.
	Backups db.Schedule
}

// drawnBytes bounds what is kept of the pages that are drawn once for everyone.
const drawnBytes = 48 << 20

// New is the whole site.
func New(config Config) http.Handler {
	site := &web.Site{
		DB:          config.DB,
		Hub:         config.Hub,
		Presence:    config.Presence,
		Pool:        config.Pool,
		Now:         config.Now,
		LAN:         config.LAN,
		PushKey:     config.PushKey,
		Metrics:     config.Metrics,
		Sessions:    config.DB.Accounts.Sessions(),
		Drawn:       drawn.NewCache(drawnBytes),
		NoRateLimit: config.NoRateLimit,
		Operator:    config.Operator,
		Contact:     config.Contact,
		NoProxy:     config.NoProxy,
		InvitedOnly: config.InvitedOnly,
		Backups:     config.Backups,
	}
	site.Crosstables, site.LobbyLists = site.NewCrosstables(), site.NewLobbyLists()
	site.Explanations = web.NewExplanations()
	e := echo.New()
	router := route.NewRouter(e)
	middleware.Install(e, site, config.Proxies)
	for _, routes := range []func(route.Router, *web.Site){
		pages.Routes, accounts.Routes, players.Routes, challenges.Routes, play.Routes,
		history.Routes, study.Routes, notices.Routes, tournaments.Routes, clubs.Routes,
		moderation.Routes, admin.Routes, sse.Routes, api.Routes,
	} {
		routes(router, site)
	}
	return e
}
