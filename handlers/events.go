package handlers

import (
	"context"
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/club"
	"zarsiztavla/engine/match"
	"zarsiztavla/views"
)

// heartbeat keeps proxies from closing a quiet stream, and finds dead ones.
const heartbeat = 25 * time.Second

// events says only that something of the player's has changed. The page then
// fetches it, so an event can leak nothing, and a lost one costs nothing.
// A stream that is watching a game shows the opponent that its player is there.
func (s *server) events(c echo.Context) error {
	ctx, player, token := c.Request().Context(), playerOf(c).ID, cookieValue(c, sessionCookie)
	keys := []db.Topic{db.TopicOf(player)}
	if topic := c.QueryParam("watching"); topic == views.LobbyTopic {
		keys = append(keys, db.Lobby)
	} else if topic != "" {
		table, err := s.db.Table(ctx, match.ID(topic), player, 0, 0)
		if err != nil {
			return err
		}
		if table.Viewer != match.Spectator {
			defer s.presence.Enter(club.Watcher{Game: table.ID, Player: player}, func() { s.hub.Wake(db.TopicOf(table.Opponent)) })()
		}
	}
	woken, stop := s.hub.Listen(keys...)
	defer stop()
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

func send(w *echo.Response, text string) error {
	if _, err := io.WriteString(patientWriter{w}, text); err != nil {
		return err
	}
	return http.NewResponseController(w).Flush()
}
