// Package web is the Site that every handler runs on, and its ways to answer: with a page, a file or a refusal.
package web

import (
	"time"

	"github.com/alexedwards/scs/v2"
	"github.com/labstack/echo/v4"
	"github.com/prometheus/client_golang/prometheus"

	"zarsiztavla/db"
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
	PushKey  string
	Metrics  prometheus.Registerer
	Sessions *scs.SessionManager
	Drawn    *drawn.Cache

	NoRateLimit, NoProxy bool
	// Operator and Contact say who runs the site.
	Operator, Contact string
	Limiter           ratelimit.Limiter
}

// LoadGame is the game in the path as the player may see it, with up to that many of its latest turns.
func (s *Site) LoadGame(c echo.Context, turns int) (game.Snapshot, error) {
	return s.DB.Games.Game(c.Request().Context(), request.GameID(c), request.Player(c).ID, turns)
}

// Followed lists those whom the player follows, the online ones first.
func (s *Site) Followed(c echo.Context) ([]model.Person, error) {
	followed, err := s.DB.Players.Followed(c.Request().Context(), request.Player(c).ID)
	if err != nil {
		return nil, err
	}
	var online, offline []model.Person
	for _, p := range followed {
		if p.Online = s.Presence.Online(p.ID, s.Now()); p.Online {
			online = append(online, p)
		} else {
			offline = append(offline, p)
		}
	}
	return append(online, offline...), nil
}

// LoadTournament is the tournament in the path, as the player may see it.
func (s *Site) LoadTournament(c echo.Context) (model.Crosstable, error) {
	return s.DB.Tournaments.Tournament(c.Request().Context(), request.TournamentID(c), request.Player(c).ID)
}

// SeeCompetition notes that the player has seen the page of a tournament, a club or a ladder.
func (s *Site) SeeCompetition(c echo.Context, id game.CompetitionID) error {
	if !request.Seen(c) {
		return nil
	}
	return IgnoreOutage(s.DB.Inbox.MarkCompetitionRead(c.Request().Context(), request.Player(c).ID, id))
}
