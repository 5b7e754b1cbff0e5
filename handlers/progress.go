package handlers

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
)

// progressCookie holds what has been solved with no account, until there is one to take it.
const progressCookie = "tavla_progress"

func progressOf(c echo.Context) account.Progress {
	if player := playerOf(c); player.Kind == account.Member {
		return player.Progress
	}
	return account.RestoreProgress(cookieValue(c, progressCookie))
}

func (s *server) addProgress(c echo.Context, more account.Progress) error {
	before, player := progressOf(c), playerOf(c)
	switch {
	case before.And(more) == before:
		return nil
	case player.Kind == account.Member:
		return noted(s.db.AddProgress(c.Request().Context(), player.ID, more))
	default:
		setCookie(c, progressCookie, before.And(more).String(), year)
		return nil
	}
}

// adoptProgress gives the browser's progress to the account that has just signed in.
func (s *server) adoptProgress(c echo.Context, id account.ID) error {
	text := cookieValue(c, progressCookie)
	if text == "" {
		return nil
	}
	clearCookie(c, progressCookie)
	return s.db.AddProgress(c.Request().Context(), id, account.RestoreProgress(text))
}
