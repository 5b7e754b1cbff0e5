// Package auth knows who is asking, and in which role.
package auth

import (
	"context"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/cookies"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
)

// SessionCookie holds the token of a sign-in.
const SessionCookie = "tavla_session"

// Identify finds who is asking. It replaces scs's LoadAndSave, whose cookie goes by the real clock and cannot be
// Secure for one request and not for another. StartSession and EndSession each load the session for themselves.
func Identify(s *web.Site) echo.MiddlewareFunc {
	return route.Before(func(c echo.Context) error {
		if c.Path() == route.Static || c.Path() == route.Worker || c.Path() == route.Health {
			return nil
		}
		if token, given := request.Token(c); given {
			return identifyProgram(c, s, token)
		}
		signIn, err := s.DB.SignIn(c.Request().Context(), cookies.Get(c, SessionCookie))
		if err != nil || signIn.Player.ID == 0 || signIn.Player.Kind == account.Deleted {
			return err
		}
		request.SetPlayer(c, signIn.Player)
		if c.Request().Method == http.MethodGet { // A POST may change it.
			web.SetBulletin(c, signIn.Bulletin)
		}
		if err := refuseSuspended(c); err != nil {
			return err
		}
		return renewSession(c, s, signIn.Expires)
	})
}

// renewSession gives a sign-in that is in use another year, at most once a day. A POST may
// begin or end one, and so is left alone.
func renewSession(c echo.Context, s *web.Site, expires time.Time) error {
	until := s.Now().Add(cookies.Year)
	if c.Request().Method != http.MethodGet || until.Sub(expires) < game.Day {
		return nil
	}
	token := cookies.Get(c, SessionCookie)
	if err := s.DB.Accounts.RenewSignIn(c.Request().Context(), token, until); err != nil {
		return web.IgnoreOutage(err)
	}
	cookies.Set(c, SessionCookie, token, cookies.Year)
	if request.Player(c).Kind == account.Member {
		RememberDevice(c, s, account.KeyOf(string(request.Player(c).Name)))
	}
	return nil
}

// LoadSession finds whose a token is. The ID is zero if it is nobody's.
func LoadSession(ctx context.Context, s *web.Site, token string) (context.Context, account.ID, error) {
	ctx, err := s.Sessions.Load(ctx, token)
	if err != nil {
		return nil, 0, err
	}
	id, _ := s.Sessions.Get(ctx, account.SessionPlayer).(account.ID)
	return ctx, id, nil
}

// StartSession signs a player in under a new token.
func StartSession(c echo.Context, s *web.Site, id account.ID) error {
	ctx, _, err := LoadSession(c.Request().Context(), s, cookies.Get(c, SessionCookie))
	if err != nil {
		return err
	}
	if err := s.Sessions.RenewToken(ctx); err != nil {
		return err
	}
	if err := s.Sessions.Clear(ctx); err != nil {
		return err
	}
	s.Sessions.Put(ctx, account.SessionPlayer, id)
	s.Sessions.SetDeadline(ctx, s.Now().Add(cookies.Year))
	token, _, err := s.Sessions.Commit(ctx)
	if err != nil {
		return err
	}
	cookies.Set(c, SessionCookie, token, cookies.Year)
	if request.Player(c).Kind == account.Guest { // Their games are about to be this player's, who has yet to be heard.
		s.Presence.Hear(id, s.Now())
	}
	return nil
}

// EndSession signs the browser out.
func EndSession(c echo.Context, s *web.Site) error {
	ctx, id, err := LoadSession(c.Request().Context(), s, cookies.Get(c, SessionCookie))
	if err != nil {
		return err
	}
	if id != 0 {
		if err := s.Sessions.Destroy(ctx); err != nil {
			return err
		}
	}
	cookies.Clear(c, SessionCookie)
	return nil
}

// StillAllowed returns a function that reports whether the request's cookie or token could still open a stream.
// The function may outlive the request.
func StillAllowed(c echo.Context, s *web.Site) func() bool {
	opener, cookie := request.Player(c).ID, cookies.Get(c, SessionCookie)
	token, program := request.Token(c)
	if opener == 0 {
		return func() bool { return true }
	}
	return func() bool {
		ctx := context.Background()
		if !program {
			signIn, err := s.DB.SignIn(ctx, cookie)
			return err == nil && signIn.Player.ID == opener && !signIn.Player.Sanctions.Suspended
		}
		id, _ := s.DB.Accounts.TokenOwner(ctx, token)
		player, err := s.DB.Player(ctx, id)
		return err == nil && id == opener && !player.Sanctions.Suspended
	}
}
