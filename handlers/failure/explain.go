package failure

import (
	"errors"
	"log/slog"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine"
	"zarsiztavla/engine/record"
	"zarsiztavla/handlers/request"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/replay"
)

// Explain gives an error's status, and its reason in the reader's language.
func Explain(c echo.Context, err error) (status int, reason string) {
	var args i18n.Args
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		args.Detail = request.Language(c).Notation(refusal.Detail)
	} else if cause, ok := errors.AsType[InPlayError](err); ok {
		args.Name = string(cause.Name)
	} else if fault, ok := errors.AsType[detailedError](err); ok {
		args.Detail = fault.detail
	}
	status, key := classify(err)
	reason = request.Language(c).Say(key, args)
	if fault, ok := errors.AsType[*record.Fault](err); ok {
		return http.StatusUnprocessableEntity, replay.RecordFault(request.Language(c), fault, reason)
	}
	return status, reason
}

// Code names an error for programs. All the rules of play share one code.
// Codes never change: a test checks that each released one is still among Codes.
func Code(err error) string {
	if _, ok := errors.AsType[*record.Fault](err); ok {
		return "record"
	}
	_, key := classify(err)
	section, name, _ := strings.Cut(string(key), ".")
	if section != "error" {
		return section
	}
	return name
}

// Log logs an error if it is the site's fault.
// It names the route and not the path, since a game's path is the key to it.
func Log(c echo.Context, status int, err error) {
	if status >= http.StatusInternalServerError {
		slog.Error("request failed", "method", c.Request().Method, "route", c.Path(), "error", err)
	}
}
