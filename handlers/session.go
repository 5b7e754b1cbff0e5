package handlers

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/engine/match"
)

const (
	year          = 365 * 24 * time.Hour
	sessionCookie = "tavla_session"
)

var errSignedOut = errors.New("signed out")

type playerKey struct{}

// playerOf is who makes the request; the zero Player is a visitor.
func playerOf(c echo.Context) db.Player {
	player, _ := c.Request().Context().Value(playerKey{}).(db.Player)
	return player
}

// identify loads the session. It stands in for scs's own middleware: only
// startSession and endSession change a session, and they save it before the
// reply is written, so the cookie is right on every kind of reply.
func (s *server) identify(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if c.Path() == staticRoute || c.Path() == workerRoute || c.Path() == healthRoute {
			return next(c)
		}
		ctx, id, err := s.loadSession(c.Request().Context(), cookieValue(c, sessionCookie))
		if err != nil {
			return err
		}
		if id != 0 {
			player, err := s.db.Player(ctx, id)
			if err != nil {
				return err
			}
			if player.Kind != account.Deleted {
				ctx = context.WithValue(ctx, playerKey{}, player)
			}
		}
		c.SetRequest(c.Request().WithContext(ctx))
		if err := s.renewSession(c); err != nil {
			return err
		}
		return next(c)
	}
}

// renewSession gives a sign-in that is in use another year, at most once a day. A POST may
// begin or end one, and so is left alone.
func (s *server) renewSession(c echo.Context) error {
	ctx, token, until := c.Request().Context(), cookieValue(c, sessionCookie), s.now().Add(year)
	if playerOf(c).ID == 0 || c.Request().Method != http.MethodGet || until.Sub(s.sessions.Deadline(ctx)) < match.Day {
		return nil
	}
	if err := s.db.RenewSignIn(ctx, token, until); err != nil {
		return noted(err)
	}
	setCookie(c, sessionCookie, token, year)
	if playerOf(c).Kind == account.Member {
		s.rememberDevice(c, account.KeyOf(string(playerOf(c).Name)))
	}
	return nil
}

func (s *server) loadSession(ctx context.Context, token string) (context.Context, account.ID, error) {
	ctx, err := s.sessions.Load(ctx, token)
	if err != nil {
		return nil, 0, err
	}
	id, _ := s.sessions.Get(ctx, db.SessionPlayer).(account.ID)
	return ctx, id, nil
}

// signedIn lets in members and guests.
func signedIn(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if playerOf(c).ID == 0 {
			return errSignedOut
		}
		return next(c)
	}
}

func member(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if playerOf(c).Kind != account.Member {
			return errSignedOut
		}
		return next(c)
	}
}

// startSession signs a player in under a new token.
func (s *server) startSession(c echo.Context, id account.ID) error {
	ctx := c.Request().Context()
	if err := s.sessions.RenewToken(ctx); err != nil {
		return err
	}
	s.sessions.Put(ctx, db.SessionPlayer, id)
	s.sessions.SetDeadline(ctx, s.now().Add(year))
	token, _, err := s.sessions.Commit(ctx)
	if err != nil {
		return err
	}
	setCookie(c, sessionCookie, token, year)
	return nil
}

func (s *server) endSession(c echo.Context) error {
	ctx := c.Request().Context()
	if playerOf(c).ID != 0 {
		if err := s.sessions.Destroy(ctx); err != nil {
			return err
		}
	}
	clearCookie(c, sessionCookie)
	return nil
}
