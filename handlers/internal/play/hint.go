package play

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/engine/coach"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/record"
	"zarsiztavla/handlers/internal/web"
	"zarsiztavla/views"
)

// hint shows a game against the computer with the engine's choice drawn on it.
func (s *server) hint(c echo.Context) error {
	g, err := s.LoadGame(c, db.All)
	switch {
	case err != nil:
		return err
	case g.Viewer == match.Spectator:
		return match.ErrNotPlayer
	case g.Levels[g.Viewer.Other()] == 0 && !g.Over() && !web.Player(c).Bot:
		return web.InPlayError{Rival: club.Rival{Game: g.ID, Name: account.Name(g.Names[g.Viewer.Other()])}}
	case g.Standing() != match.ToPlay:
		return web.Redirect(c, views.GamePath(g.ID))
	}
	ctx, played, form := c.Request().Context(), record.Of(g), views.Form{Hint: views.Hint{Rev: g.Rev}}
	if err := s.CheckFairPlay(c, played.Positions()); err != nil {
		return err
	}
	err = s.AskEngine(c, func(adviser *coach.Coach) error {
		best, err := adviser.For(g.Stakes()).Best(ctx, played.Positions())
		form.Hint.Turn = best.Turn
		return err
	})
	if err != nil {
		return err
	}
	return s.showGame(c, form)
}
