package web

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/handlers/cookies"
	"zarsiztavla/handlers/request"
)

// Achievements loads what ui.Achievements draws of the reader. It takes two look-ups, and none for a visitor.
func (s *Site) Achievements(c echo.Context) (model.Achievements, error) {
	return s.DB.Reviews.Achievements(c.Request().Context(), request.Player(c).ID, request.Progress(c))
}

// KeepStreak counts today among the reader's days in a row. It stores something only once a day, and nothing for a
// program's token.
func (s *Site) KeepStreak(c echo.Context) error {
	if _, hasToken := request.Token(c); hasToken {
		return nil
	}
	today := puzzle.Day(s.Now())
	return s.AddProgress(c, account.Progress{Streak: account.Streak{First: today, Last: today}})
}

// AddProgress stores what has just been solved, in a member's account or else in the browser.
func (s *Site) AddProgress(c echo.Context, more account.Progress) error {
	before, player := request.Progress(c), request.Player(c)
	after := before.And(more)
	if after == before {
		return nil
	}
	request.SetProgress(c, after)
	if player.Kind == account.Member {
		return IgnoreOutage(s.DB.Accounts.AddProgress(c.Request().Context(), player.ID, more))
	}
	cookies.Set(c, cookies.Progress, after.String(), cookies.Year)
	return nil
}

// AdoptProgress gives the browser's progress to the account that has just signed in.
func (s *Site) AdoptProgress(c echo.Context, id account.ID) error {
	text := cookies.Get(c, cookies.Progress)
	if text == "" {
		return nil
	}
	cookies.Clear(c, cookies.Progress)
	return s.DB.Accounts.AddProgress(c.Request().Context(), id, account.RestoreProgress(text))
}
