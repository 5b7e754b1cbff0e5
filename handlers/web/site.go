// Package web is what every handler needs: the player, forms, rendering and errors.
package web

import (
	"time"

	"github.com/alexedwards/scs/v2"
	"github.com/labstack/echo/v4"
	"github.com/prometheus/client_golang/prometheus"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/enginepool"
	"zarsiztavla/handlers/presence"
	"zarsiztavla/handlers/pubsub"
	"zarsiztavla/handlers/ratelimit"
)

// Site is what the handlers run on. handlers.Config describes most of it.
type Site struct {
	DB       *db.DB
	Hub      *pubsub.Hub[model.Topic]
	Presence *presence.Register
	Thread   *enginepool.Thread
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
func (s *Site) LoadGame(c echo.Context, turns int) (game.Snapshot, error) {
	return s.DB.Games.Game(c.Request().Context(), GameID(c), Player(c).ID, turns)
}

// Followed lists those whom the player follows, the online ones first.
func (s *Site) Followed(c echo.Context) ([]model.Person, error) {
	followed, err := s.DB.Players.Followed(c.Request().Context(), Player(c).ID)
	var online, offline []model.Person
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
func TournamentID(c echo.Context) model.TournamentID { return model.TournamentID(c.Param("id")) }

// LoadTournament is the one in the path, as the player finds it.
func (s *Site) LoadTournament(c echo.Context) (model.Crosstable, error) {
	return s.DB.Tournaments.Tournament(c.Request().Context(), TournamentID(c), Player(c).ID)
}

// SeeEvent notes that the player has seen the page of a tournament, a club or a ladder.
func (s *Site) SeeEvent(c echo.Context, event game.CompetitionID) error {
	if !Seen(c) {
		return nil
	}
	return IgnoreOutage(s.DB.Inbox.MarkCompetitionRead(c.Request().Context(), Player(c).ID, event))
}
