package play

import (
	"errors"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
	"zarsiztavla/handlers/api"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
	view "zarsiztavla/views/play"
	"zarsiztavla/views/ui"
)

func (s *server) chat(c echo.Context) error {
	form := ui.Form{Typed: c.FormValue("text")}
	if err := s.say(c, form.Typed); err != nil {
		return s.RefuseWith(c, err, func(problem string) (ui.Page, error) {
			form.Problem = problem
			if request.FromHTMX(c) {
				return view.ChatReply(form), nil
			}
			return s.gamePage(c, view.Form{Chat: form})
		})
	}
	return s.answerTyping(c, view.ChatReply(form))
}

func (s *server) say(c echo.Context, text string) error {
	if err := s.Charge(c, ratelimit.Chat); err != nil {
		return err
	}
	return s.DB.Chat.Say(c.Request().Context(), request.GameID(c), request.Player(c).ID, text)
}

func (s *server) note(c echo.Context) error {
	form := view.NoteForm{Form: ui.Form{Typed: c.FormValue("text")}, Version: c.FormValue("version")}
	edit := model.NoteEdit{Text: form.Typed, Version: form.Version, Unanswered: c.FormValue("unanswered")}
	saved, err := s.saveNote(c, edit)
	if conflict, ok := errors.AsType[model.NoteConflict](err); ok {
		form.Other, err = conflict.Other, errNoteConflict
	}
	if err != nil {
		return s.RefuseWith(c, err, func(problem string) (ui.Page, error) {
			form.Problem = problem
			if request.FromHTMX(c) {
				return view.NoteReply(form), nil
			}
			return s.gamePage(c, view.Form{Note: form})
		})
	}
	form.Version, form.Other = model.NoteVersion(saved.Text), saved.Kept
	return s.answerTyping(c, view.NoteReply(form))
}

func (s *server) saveNote(c echo.Context, edit model.NoteEdit) (model.NoteRevision, error) {
	if err := s.Charge(c, ratelimit.Notes); err != nil {
		return model.NoteRevision{}, err
	}
	if err := s.checkSeat(c); err != nil {
		return model.NoteRevision{}, err
	}
	return s.DB.Chat.SetNote(c.Request().Context(), request.GameID(c), request.Player(c).ID, edit)
}

// checkSeat refuses a form that names the other seat, as it does if the opponent has since signed in on that browser.
func (s *server) checkSeat(c echo.Context) error {
	seat, err := forms.OptionalNumber(c, "seat")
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

var errNoteConflict = problem.New(problem.Invalid, "note_conflict", "the note was changed elsewhere")

// answerTyping answers a message or a note that has been stored. htmx gets only the short reply,
// so that the board and whatever else is being typed stay as they are.
func (s *server) answerTyping(c echo.Context, reply ui.Page) error {
	switch {
	case request.WantsJSON(c):
		return api.Answer(c, s.Site, request.GameID(c))
	case request.FromHTMX(c):
		c.Response().Header().Set("HX-Trigger", "changed")
		return s.Show(c, reply)
	default:
		return web.Redirect(c, paths.Game(request.GameID(c)))
	}
}
