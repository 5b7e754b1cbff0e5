package handlers

import (
	"errors"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine"
	"zarsiztavla/engine/record"
	"zarsiztavla/views"
	"zarsiztavla/views/i18n"
)

// fieldError is a fault in one field of a form.
type fieldError struct {
	cause error
	field string
}

func (e fieldError) Error() string { return e.field + ": " + e.cause.Error() }

func (e fieldError) Unwrap() error { return e.cause }

// explain gives an error's status, and its reason in the reader's language.
func explain(c echo.Context, err error) (status int, reason string) {
	var args i18n.Args
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		args.Detail = languageOf(c).Notation(refusal.Detail)
	} else if cause, ok := errors.AsType[inPlayError](err); ok {
		args.Name = string(cause.Name)
	} else if fault, ok := errors.AsType[fieldError](err); ok {
		args.Detail = fault.field
	}
	status, key := classify(err)
	reason = languageOf(c).Say(key, args)
	if fault, ok := errors.AsType[*record.Fault](err); ok {
		return http.StatusUnprocessableEntity, views.RecordFault(languageOf(c), fault, reason)
	}
	return status, reason
}

// mendable reports whether a form with that status is worth sending again, so that what
// was typed into it must be kept.
func mendable(status int) bool {
	return status == http.StatusUnprocessableEntity || status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable
}

// logFailure names the route and not the path, since a game's path is the key to it.
func logFailure(c echo.Context, status int, err error) {
	if status >= http.StatusInternalServerError {
		slog.Error("request failed", "method", c.Request().Method, "route", c.Path(), "error", err)
	}
}

// refuse shows a form again with the reason, if err is something that the
// player can put right there. Any other error is passed on.
func (s *server) refuse(c echo.Context, err error, again func(problem string) views.Page) error {
	return s.refuseWith(c, err, func(problem string) (views.Page, error) { return again(problem), nil })
}

// refuseWith is refuse for a page that has to be loaded.
func (s *server) refuseWith(c echo.Context, err error, again func(problem string) (views.Page, error)) error {
	status, reason := explain(c, err)
	if !mendable(status) {
		return err
	}
	logFailure(c, status, err)
	page, err := again(reason)
	if err != nil {
		return err
	}
	return s.render(c, status, page)
}

// fail answers a request whose handler returned an error.
func (s *server) fail(err error, c echo.Context) {
	if c.Request().Context().Err() != nil {
		return // nobody is left to tell
	}
	status, reason := explain(c, err)
	if logFailure(c, status, err); c.Response().Committed {
		return
	}
	switch {
	case strings.HasPrefix(c.Request().URL.Path, "/api/") || c.Path() == eventsRoute || c.Path() == healthRoute:
		err = c.JSON(status, map[string]string{"error": reason})
	case status == http.StatusUnauthorized:
		if c.Request().Method == http.MethodPost && strings.HasPrefix(c.Path(), "/games/") {
			setCookie(c, undoneCookie, "1", time.Minute)
		}
		err = redirect(c, views.WithNext("/login", returnPath(c)))
	case fromHTMX(c):
		c.Response().Header().Set("HX-Retarget", "#toast")
		err = write(c, status, views.Toast(reason), s.frame(c))
	default:
		frame := s.frame(c)
		_ = s.count(c, &frame) // the database may be what failed; the page does without
		err = write(c, status, views.Failure(reason), frame)
	}
	if err != nil {
		slog.Warn("reply failed", "route", c.Path(), "error", err)
	}
}
