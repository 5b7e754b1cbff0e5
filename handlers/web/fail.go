package web

import (
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/cookies"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/route"
	"zarsiztavla/views"
	"zarsiztavla/views/paths"
)

// errorReply is any error, for a program.
type errorReply struct {
	Error string `json:"error"`
	Code  string `json:"code"`
}

// Fail answers a request whose handler returned an error.
func (s *Site) Fail(err error, c echo.Context) {
	if c.Request().Context().Err() != nil {
		return // nobody is left to tell
	}
	status, reason := failure.Explain(c, err)
	failure.Log(c, status, err)
	if c.Response().Committed {
		return
	}
	switch {
	case fromProgram(c):
		err = c.JSON(status, errorReply{reason, failure.Code(err)})
	case status == http.StatusUnauthorized:
		err = askForAccount(c)
	case request.FromHTMX(c):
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

// askForAccount leads to signing up or in, and has that page say why.
func askForAccount(c echo.Context) error {
	if detour, kept := keepPending(c); kept {
		return Redirect(c, detour)
	}
	if c.Request().Method == http.MethodPost {
		cookies.Set(c, cookies.Undone, cookies.UndoneForm, time.Minute)
	} else if !request.FromHTMX(c) {
		cookies.Set(c, cookies.Undone, cookies.UndonePage, time.Minute)
	}
	return Redirect(c, paths.WithNext("/login", request.ReturnPath(c)))
}

// fromProgram reports whether an error is to be answered in JSON.
func fromProgram(c echo.Context) bool {
	_, hasToken := request.Token(c)
	return hasToken || request.WantsJSON(c) || strings.HasPrefix(c.Request().URL.Path, "/api/") ||
		route.Streams(c) || c.Path() == route.Health
}
