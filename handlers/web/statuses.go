package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/play"
)

var statuses = map[problem.Kind]int{
	problem.Invalid:     http.StatusUnprocessableEntity,
	problem.Conflict:    http.StatusConflict,
	problem.Forbidden:   http.StatusForbidden,
	problem.SignedOut:   http.StatusUnauthorized,
	problem.NotFound:    http.StatusNotFound,
	problem.Busy:        http.StatusTooManyRequests,
	problem.Unavailable: http.StatusServiceUnavailable,
}

// classify gives an error its status and its message.
// The rules of play are all 422, and package views words them for the board too.
func classify(err error) (status int, key i18n.Key) {
	if refusal, ok := errors.AsType[Refusal](err); ok {
		return refusal.Status, refusal.Key
	}
	if _, ok := errors.AsType[*game.WouldDraw](err); ok {
		return http.StatusUnprocessableEntity, "error.would_end"
	}
	if expected, ok := errors.AsType[*problem.Error](err); ok {
		return statuses[expected.Kind], "error." + i18n.Key(expected.Code)
	}
	if errors.Is(err, echo.ErrNotFound) {
		return http.StatusNotFound, "error.not_found"
	}
	if errors.Is(err, echo.ErrMethodNotAllowed) {
		return http.StatusMethodNotAllowed, "error.method"
	}
	if key := play.BrokenRule(err); key != "" {
		return http.StatusUnprocessableEntity, key
	}
	return http.StatusInternalServerError, "error.internal"
}
