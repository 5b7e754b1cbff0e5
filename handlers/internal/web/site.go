// Package web is what every handler needs: the player, forms, rendering and errors.
package web

import (
	"time"

	"github.com/alexedwards/scs/v2"
	"github.com/labstack/echo/v4"
	"github.com/prometheus/client_golang/prometheus"

	"zarsiztavla/db"
	"zarsiztavla/db/club"
	"zarsiztavla/engine/match"
	"zarsiztavla/handlers/internal/ratelimit"
	"zarsiztavla/handlers/live"
	"zarsiztavla/handlers/presence"
	"zarsiztavla/handlers/think"
)

// Site is what the handlers run on. handlers.Config describes most of it.
type Site struct {
	DB       *db.DB
	Hub      *live.Hub[db.Topic]
	Presence *presence.Register
	Thread   *think.Thread
	Now      func() time.Time
	PushKey  string
	Metrics  prometheus.Registerer
	Sessions *scs.SessionManager

	NoRateLimit, NoProxy bool
	// Operator and Contact say who runs the site.
	Operator, Contact string
	Limiter           ratelimit.Limiter
}

const playerKey, bulletinKey = "player", "bulletin"

// Player is who makes the request; the zero Player is a visitor.
func Player(c echo.Context) db.Player {
	player, _ := c.Get(playerKey).(db.Player)
	return player
}

// SetPlayer says who makes the request.
func SetPlayer(c echo.Context, player db.Player) { c.Set(playerKey, player) }

// LoadGame is the game in the path as the player may see it, with up to that many of its latest turns.
func (s *Site) LoadGame(c echo.Context, turns int) (match.Game, error) {
	return s.DB.Game(c.Request().Context(), GameID(c), Player(c).ID, turns)
}

// Followed lists those whom the player follows, the online ones first.
func (s *Site) Followed(c echo.Context) ([]club.Person, error) {
	followed, err := s.DB.Followed(c.Request().Context(), Player(c).ID)
	var online, offline []club.Person
	for _, p := range followed {
		if p.Online = s.Presence.Online(p.ID, s.Now()); p.Online {
			online = append(online, p)
		} else {
			offline = append(offline, p)
		}
	}
	return append(online, offline...), err
}

// TournamentID is the one in the path.
func TournamentID(c echo.Context) club.TournamentID { return club.TournamentID(c.Param("id")) }

// LoadTournament is the one in the path, as the player finds it.
func (s *Site) LoadTournament(c echo.Context) (club.Crosstable, error) {
	return s.DB.Tournament(c.Request().Context(), TournamentID(c), Player(c).ID)
}

// SeeEvent notes that the player has seen the page of a tournament, a club or a ladder.
func (s *Site) SeeEvent(c echo.Context, event match.EventID) error {
	if !Seen(c) {
		return nil
	}
	return IgnoreOutage(s.DB.SeeEvent(c.Request().Context(), Player(c).ID, event))
}
