package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/request"
	"zarsiztavla/views/play"
	"zarsiztavla/views/ui"
)

// worthRetrying reports whether a form with that status is worth sending again, so that what
// was typed into it must be kept.
func worthRetrying(status int) bool {
	return status == http.StatusUnprocessableEntity || status == http.StatusTooManyRequests ||
		status == http.StatusServiceUnavailable
}

// PageLoader loads a form's page again, with the reason that the form was refused.
type PageLoader func(problem string) (ui.Page, error)

// Refuse shows a form again with the reason, if err is something that the
// player can put right there. Any other error is passed on.
func (s *Site) Refuse(c echo.Context, err error, again func(problem string) ui.Page) error {
	return s.RefuseWith(c, err, func(problem string) (ui.Page, error) { return again(problem), nil })
}

// RefuseWith is like Refuse, for a page that has to be loaded.
func (s *Site) RefuseWith(c echo.Context, err error, again PageLoader) error {
	return s.refuse(c, err, worthRetrying, again)
}

// RefuseStale is like RefuseWith, but also shows the page after a conflict, since it may have been out of date.
func (s *Site) RefuseStale(c echo.Context, err error, again PageLoader) error {
	shown := func(status int) bool { return status == http.StatusConflict || worthRetrying(status) }
	return s.refuse(c, err, shown, again)
}

func (s *Site) refuse(c echo.Context, err error, shown func(status int) bool, again PageLoader) error {
	status, reason := failure.Explain(c, err)
	if !shown(status) || request.WantsJSON(c) || isResent(c) {
		return err
	}
	failure.Log(c, status, err)
	page, err := again(reason)
	if err != nil {
		return err
	}
	return s.Render(c, status, page)
}

// RefuseAction shows the board as it now stands, with the reason or a question.
func (s *Site) RefuseAction(c echo.Context, refusal error, again func(play.Form) (ui.Page, error)) error {
	if request.WantsJSON(c) {
		return refusal
	}
	status, reason := failure.Explain(c, refusal)
	form := play.Form{Turn: ui.Form{Problem: reason}}
	if question, ok := errors.AsType[*game.WouldDraw](refusal); ok {
		status, form = http.StatusUnprocessableEntity, play.Form{WouldDraw: question}
	} else if status == http.StatusUnprocessableEntity {
		form.Turn.Typed = c.FormValue("turn")
	} else if worthRetrying(status) && !request.FromHTMX(c) { // htmx leaves the turn on the board, under a toast
		form.Turn.Typed = c.FormValue("turn")
		failure.Log(c, status, refusal)
	} else if status != http.StatusConflict {
		return refusal
	}
	page, err := again(form)
	if err != nil {
		return err
	}
	return s.Render(c, status, page)
}
