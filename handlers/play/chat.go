package play

import (
	"errors"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/api"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views"
	"zarsiztavla/views/paths"
)

func (s *server) chat(c echo.Context) error {
	form, err := views.Form{In: views.ChatField, Typed: c.FormValue("text")}, s.Charge(c, ratelimit.Chat)
	if err == nil {
		err = s.DB.Chat.Say(c.Request().Context(), web.GameID(c), web.Player(c).ID, form.Typed)
	}
	return s.answerTalk(c, form, err)
}

func (s *server) note(c echo.Context) error {
	form, err := views.Form{In: views.NoteField, Typed: c.FormValue("text"), Version: c.FormValue("version")}, s.Charge(c, ratelimit.Notes)
	var note model.NoteRevision
	if err == nil {
		err = s.checkSeat(c)
	}
	if err == nil {
		note, err = s.DB.Chat.SetNote(c.Request().Context(), web.GameID(c), web.Player(c).ID, model.NoteEdit{Text: form.Typed, Version: form.Version, Unanswered: c.FormValue("unanswered")})
	}
	if err == nil {
		form.Version, form.Other = model.NoteVersion(note.Text), note.Kept
	} else if conflict, ok := errors.AsType[model.NoteConflict](err); ok {
		form.Other, err = conflict.Other, errNoteConflict
	}
	return s.answerTalk(c, form, err)
}

// checkSeat refuses a form that names the other seat, as it does if the opponent has since signed in on that browser.
func (s *server) checkSeat(c echo.Context) error {
	seat, err := web.OptionalNumber(c, "seat")
	if err != nil || seat == nil {
		return err
	}
	g, err := s.LoadGame(c, 0)
	if err != nil {
		return err
	}
	if int(g.Viewer) != *seat {
		return game.ErrNotPlayer
	}
	return nil
}

var errNoteConflict = web.Invalid("error.note_conflict")

// answerTalk gives htmx only the verdict on a message or a note, so that the board and
// whatever else is being typed stay as they are.
func (s *server) answerTalk(c echo.Context, form views.Form, refusal error) error {
	switch {
	case refusal != nil:
		return s.RefuseWith(c, refusal, func(problem string) (views.Page, error) {
			form.Problem = problem
			if web.FromHTMX(c) {
				return views.Said(form), nil
			}
			return s.gamePage(c, form)
		})
	case web.WantsJSON(c):
		return api.Answer(c, s.Site, web.GameID(c))
	case web.FromHTMX(c):
		c.Response().Header().Set("HX-Trigger", "changed")
		return s.Show(c, views.Said(form))
	default:
		return web.Redirect(c, paths.Game(web.GameID(c)))
	}
}
