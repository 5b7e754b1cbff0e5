package web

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
	"zarsiztavla/views/paths"
	"zarsiztavla/views/replay"
)

// Refusal is an error that knows its own status and message.
type Refusal struct {
	Status int
	Key    i18n.Key
}

func (r Refusal) Error() string { return string(r.Key) }

// Invalid is the Refusal of something that a player has entered.
func Invalid(key i18n.Key) Refusal { return Refusal{http.StatusUnprocessableEntity, key} }

type detailedError struct {
	error
	detail string
}

func (e detailedError) Unwrap() error { return e.error }

// WithDetail gives an error what its message is to mention, such as the field that is at fault.
func WithDetail(err error, detail string) error { return detailedError{err, detail} }

// Explain gives an error's status, and its reason in the reader's language.
func Explain(c echo.Context, err error) (status int, reason string) {
	var args i18n.Args
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		args.Detail = Language(c).Notation(refusal.Detail)
	} else if cause, ok := errors.AsType[InPlayError](err); ok {
		args.Name = string(cause.Name)
	} else if fault, ok := errors.AsType[detailedError](err); ok {
		args.Detail = fault.detail
	}
	status, key := classify(err)
	reason = Language(c).Say(key, args)
	if fault, ok := errors.AsType[*record.Fault](err); ok {
		return http.StatusUnprocessableEntity, replay.RecordFault(Language(c), fault, reason)
	}
	return status, reason
}

// LogFailure names the route and not the path, since a game's path is the key to it.
func LogFailure(c echo.Context, status int, err error) {
	if status >= http.StatusInternalServerError {
		slog.Error("request failed", "method", c.Request().Method, "route", c.Path(), "error", err)
	}
}

// Fail answers a request whose handler returned an error.
func (s *Site) Fail(err error, c echo.Context) {
	if c.Request().Context().Err() != nil {
		return // nobody is left to tell
	}
	status, reason := Explain(c, err)
	LogFailure(c, status, err)
	if c.Response().Committed {
		return
	}
	_, hasToken := Token(c)
	switch {
	case WantsJSON(c) || hasToken || strings.HasPrefix(c.Request().URL.Path, "/api/") || Streams(c) || c.Path() == HealthRoute:
		err = c.JSON(status, errorReply{reason, codeOf(err)})
	case status == http.StatusUnauthorized:
		if c.Request().Method == http.MethodPost && strings.HasPrefix(c.Path(), "/games/") {
			SetCookie(c, UndoneCookie, "1", time.Minute)
		}
		err = Redirect(c, paths.WithNext("/login", ReturnPath(c)))
	case FromHTMX(c):
		c.Response().Header().Set("HX-Retarget", "#toast")
		err = write(c, status, views.Toast(reason), s.Frame(c))
	default:
		frame := s.Frame(c)
		_ = s.AddCounts(c, &frame) // the database may be what failed; the page does without
		signIn := status == http.StatusForbidden && c.Request().Method == http.MethodGet && frame.Player == ""
		err = write(c, status, views.Failure(reason, signIn), frame)
	}
	if err != nil {
		slog.Warn("reply failed", "route", c.Path(), "error", err)
	}
}
