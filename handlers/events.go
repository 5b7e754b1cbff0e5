package handlers

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/engine/match"
	"zarsiztavla/views"
)

// heartbeat keeps proxies from closing a quiet stream, and finds dead ones.
const heartbeat = 25 * time.Second

// maxStreams is how many a player may have open. A browser needs one.
const maxStreams = 20

var errTooManyStreams = errors.New("too many event streams")

// events says only that something of the player's has changed. The page then
// fetches it, so an event can leak nothing, and a lost one costs nothing.
// A stream that is watching a game shows the opponent that its player is there.
func (s *server) events(c echo.Context) error {
	ctx, player, token := c.Request().Context(), playerOf(c).ID, cookieValue(c, sessionCookie)
	topic, keys := c.QueryParam("watching"), []db.Topic{db.TopicOf(player)}
	if topic == views.LobbyTopic {
		topic, keys = "", append(keys, db.Lobby)
	}
	woken, stop := s.hub.Listen(keys...)
	defer stop()
	if s.hub.Listeners(keys[0]) > maxStreams && !s.noRateLimit {
		return retryAfter(c, heartbeat, errTooManyStreams)
	}
	if topic != "" {
		leave, err := s.watch(ctx, match.ID(topic), player)
		if err != nil {
			return err
		}
		defer leave()
	}
	s.metrics.streams.Inc()
	defer s.metrics.streams.Dec()
	ticker := time.NewTicker(heartbeat)
	defer ticker.Stop()

	c.Response().Header().Set("Content-Type", "text/event-stream")
	c.Response().Header().Set("X-Accel-Buffering", "no")
	for text := ": connected\n\n"; send(c.Response(), text) == nil; {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
			text = ": still here\n\n"
		case _, open := <-woken:
			if !open {
				return nil
			}
			// Signing out wakes the stream too. ctx has the session cached, so it
			// would not show that.
			if _, still, err := s.loadSession(context.Background(), token); still != player {
				return err
			}
			text = "data: changed\n\n"
		}
	}
	return nil // the listener has gone
}

// watch shows a game's other player that this one is there, until leave is called.
func (s *server) watch(ctx context.Context, game match.ID, player account.ID) (leave func(), _ error) {
	table, err := s.db.Table(ctx, game, player, 0, 0)
	if err != nil || table.Viewer == match.Spectator {
		return func() {}, err
	}
	opponent := db.TopicOf(table.Opponent)
	return s.presence.Enter(club.Watcher{Game: game, Player: player}, func() { s.hub.Wake(opponent) }), nil
}

func send(w *echo.Response, text string) error {
	if _, err := io.WriteString(patientWriter{w}, text); err != nil {
		return err
	}
	return http.NewResponseController(w).Flush()
}
