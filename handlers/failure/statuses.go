package failure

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

// classify gives an error its status and its sentence's key. A broken rule of play is always 422.
func classify(err error) (status int, key i18n.Key) {
	if exact, ok := errors.AsType[statusError](err); ok {
		_, key = classify(exact.error)
		return exact.status, key
	}
	if sentence, ok := errors.AsType[SectionError](err); ok {
		return http.StatusUnprocessableEntity, i18n.Key(sentence)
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
