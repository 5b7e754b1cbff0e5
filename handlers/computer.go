package handlers

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/engine/coach"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/record"
	"zarsiztavla/views"
)

// playComputer needs no account: a visitor becomes a guest.
func (s *server) playComputer(c echo.Context) error {
	level, err := match.ParseLevel(c.FormValue("bot"))
	if err != nil {
		return err
	}
	// Any of these would ask for a game other than the one that can be had.
	for _, option := range []string{"opponent", "days", "listed", "rated"} {
		if value := c.FormValue(option); value != "" && value != "0" {
			return fieldError{errNotOffered, option}
		}
	}
	terms, err := s.readRules(c, account.ComputerTerms)
	if err != nil {
		return err
	}
	if err := s.admitGuest(c); err != nil {
		return err
	}
	asker := playerOf(c).ID
	game, player, err := s.db.ChallengeComputer(c.Request().Context(), asker, level, terms)
	if err == nil && player != asker {
		err = s.startSession(c, player)
	}
	if err != nil {
		return err
	}
	return redirect(c, views.GamePath(game))
}

// hint shows a game against the computer with the engine's choice drawn on it.
func (s *server) hint(c echo.Context) error {
	g, err := s.loadGame(c, db.All)
	switch {
	case err != nil:
		return err
	case g.Viewer == match.Spectator:
		return match.ErrNotPlayer
	case match.LevelNamed(g.Names[g.Viewer.Other()]) == 0 && !g.Over():
		return inPlayError{club.Rival{Game: g.ID, Name: account.Name(g.Names[g.Viewer.Other()])}}
	case g.Standing() != match.ToPlay:
		return redirect(c, views.GamePath(g.ID))
	}
	ctx, played, form := c.Request().Context(), record.Of(g), views.Form{Hint: views.Hint{Rev: g.Rev}}
	if err := s.checkFairPlay(c, played.Positions()); err != nil {
		return err
	}
	err = s.consult(c, func(adviser *coach.Coach) error {
		best, err := adviser.For(g.Stakes()).Best(ctx, played.Positions())
		form.Hint.Turn = best.Turn
		return err
	})
	if err != nil {
		return err
	}
	return s.showGame(c, form)
}
