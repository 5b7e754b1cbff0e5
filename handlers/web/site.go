// Package web is the Site that every handler runs on, and its ways to answer: with a page, a file or a refusal.
package web

import (
	"net/netip"
	"time"

	"github.com/alexedwards/scs/v2"
	"github.com/labstack/echo/v4"
	"github.com/prometheus/client_golang/prometheus"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/drawn"
	"zarsiztavla/handlers/enginepool"
	"zarsiztavla/handlers/presence"
	"zarsiztavla/handlers/pubsub"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/request"
)

// Site is what the handlers run on. handlers.Config describes most of it.
type Site struct {
	DB       *db.DB
	Hub      *pubsub.Hub[model.Topic]
	Presence *presence.Register
	Pool     *enginepool.Pool
	Now      func() time.Time
	LAN      func() netip.Addr
	PushKey  string
	Metrics  prometheus.Registerer
	Sessions *scs.SessionManager
	Drawn    *drawn.Cache
	// Crosstables are for those whom TournamentViewer has admitted.
	Crosstables  *Crosstables
	LobbyLists   *LobbyLists
	Explanations *Explanations

	InvitedOnly bool
	Backups     db.Schedule

	NoRateLimit, NoProxy bool
	// Operator and Contact say who runs the site.
	Operator, Contact string
	Limiter           ratelimit.Limiter
}

// LoadGame is the game in the path as the player may see it, with up to that many of its latest turns.
func (s *Site) LoadGame(c echo.Context, turns int) (game.Snapshot, error) {
	return s.DB.Games.Game(c.Request().Context(), request.GameID(c), request.Player(c).ID, turns)
}

// Followed is a page of those whom the player follows.
func (s *Site) Followed(c echo.Context, page model.Page) (model.Following, error) {
	now := s.Now()
	isOnline := func(id account.ID) bool { return s.Presence.Online(id, now) }
	return s.DB.Players.Following(c.Request().Context(), request.Player(c).ID, page, isOnline)
}

// SeeCompetition notes that the player has seen the page of a tournament, a club or a ladder.
func (s *Site) SeeCompetition(c echo.Context, id game.CompetitionID) error {
	if !request.Seen(c) {
		return nil
	}
	return IgnoreOutage(s.DB.Inbox.MarkCompetitionRead(c.Request().Context(), request.Player(c).ID, id))
}
