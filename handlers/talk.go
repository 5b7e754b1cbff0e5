package handlers

import (
	"errors"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/club"
	"zarsiztavla/views"
)

func (s *server) chat(c echo.Context) error {
	form, err := views.Form{In: views.ChatField, Typed: c.FormValue("text")}, s.charge(c, chatting)
	if err == nil {
		err = s.db.Say(c.Request().Context(), gameID(c), playerOf(c).ID, form.Typed)
	}
	return s.answerTalk(c, form, err)
}

func (s *server) note(c echo.Context) error {
	form, err := views.Form{In: views.NoteField, Typed: c.FormValue("text"), Version: c.FormValue("version")}, s.charge(c, noting)
	var note club.Revision
	if err == nil {
		note, err = s.db.ReviseNote(c.Request().Context(), gameID(c), playerOf(c).ID, club.Edit{Text: form.Typed, Version: form.Version, Unanswered: c.FormValue("unanswered")})
	}
	if err == nil {
		form.Version, form.Other = club.NoteVersion(note.Text), note.Kept
	} else if conflict, ok := errors.AsType[club.NoteConflict](err); ok {
		form.Other, err = conflict.Other, errNoteConflict
	}
	return s.answerTalk(c, form, err)
}

var errNoteConflict = errors.New("two versions of a note are too long together")

// answerTalk gives htmx only the verdict on a message or a note, so that the board and
// whatever else is being typed stay as they are.
func (s *server) answerTalk(c echo.Context, form views.Form, refusal error) error {
	switch {
	case refusal != nil:
		return s.refuseWith(c, refusal, func(problem string) (views.Page, error) {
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
