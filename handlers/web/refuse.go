package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine/game"
	"zarsiztavla/views/play"
	"zarsiztavla/views/ui"
)

// worthRetrying reports whether a form with that status is worth sending again, so that what
// was typed into it must be kept.
func worthRetrying(status int) bool {
	return status == http.StatusUnprocessableEntity || status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable
}

// Refuse shows a form again with the reason, if err is something that the
// player can put right there. Any other error is passed on.
func (s *Site) Refuse(c echo.Context, err error, again func(problem string) ui.Page) error {
	return s.RefuseWith(c, err, func(problem string) (ui.Page, error) { return again(problem), nil })
}

// RefuseWith is refuse for a page that has to be loaded.
func (s *Site) RefuseWith(c echo.Context, err error, again func(problem string) (ui.Page, error)) error {
	return s.refuse(c, err, worthRetrying, again)
}

// RefuseOn is RefuseWith for a page that may have been behind the times, and so is shown after a conflict too.
func (s *Site) RefuseOn(c echo.Context, err error, again func(problem string) (ui.Page, error)) error {
	return s.refuse(c, err, func(status int) bool { return status == http.StatusConflict || worthRetrying(status) }, again)
}

func (s *Site) refuse(c echo.Context, err error, shown func(status int) bool, again func(problem string) (ui.Page, error)) error {
	status, reason := Explain(c, err)
	if !shown(status) || WantsJSON(c) {
		return err
	}
	LogFailure(c, status, err)
	page, err := again(reason)
	if err != nil {
		return err
	}
	return s.Render(c, status, page)
}

// RefuseAction shows the board as it now stands, with the reason or a question.
func (s *Site) RefuseAction(c echo.Context, refusal error, again func(play.Form) (ui.Page, error)) error {
	if WantsJSON(c) {
		return refusal
	}
	status, reason := Explain(c, refusal)
	form := play.Form{Turn: ui.Form{Problem: reason}}
	if question, ok := errors.AsType[*game.WouldDraw](refusal); ok {
		status, form = http.StatusUnprocessableEntity, play.Form{WouldDraw: question}
	} else if status == http.StatusUnprocessableEntity {
		form.Turn.Typed = c.FormValue("turn")
	} else if worthRetrying(status) && !FromHTMX(c) { // htmx leaves the turn on the board, under a toast
		form.Turn.Typed = c.FormValue("turn")
		LogFailure(c, status, refusal)
	} else if status != http.StatusConflict {
		return refusal
	}
	page, err := again(form)
	if err != nil {
		return err
	}
	return s.Render(c, status, page)
}
