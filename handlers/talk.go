package handlers

import (
	"context"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/match"
	"zarsiztavla/views"
)

// talk stores a message or a note. htmx gets only the verdict, so that the board
// and whatever else is being typed stay as they are.
func (s *server) talk(field views.Field, store func(context.Context, match.ID, account.ID, string) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		form := views.Form{In: field, Typed: c.FormValue("text")}
		err := s.charge(c, map[views.Field]*limit{views.ChatField: chatting, views.NoteField: noting}[field])
		if err == nil {
			err = store(c.Request().Context(), gameID(c), playerOf(c).ID, form.Typed)
		}
		switch {
		case err != nil:
			return s.refuseWith(c, err, func(problem string) (views.Page, error) {
				if form.Problem = problem; fromHTMX(c) {
					return views.Said(form), nil
				}
				return s.gamePage(c, form)
			})
		case fromHTMX(c):
			c.Response().Header().Set("HX-Trigger", "changed")
			return s.show(c, views.Said(form))
		default:
			return redirect(c, views.GamePath(gameID(c)))
		}
	}
}
