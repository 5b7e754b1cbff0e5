package web

import (
	"errors"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/record"
)

// Token is the request's bearer token, which then stands in for any cookie.
func Token(c echo.Context) (token account.Token, given bool) {
	scheme, text, _ := strings.Cut(c.Request().Header.Get("Authorization"), " ")
	return account.Token(strings.TrimSpace(text)), strings.EqualFold(scheme, "Bearer")
}

// WantsJSON reports whether a program has asked for that in place of a page.
func WantsJSON(c echo.Context) bool {
	return strings.Contains(strings.ToLower(c.Request().Header.Get("Accept")), echo.MIMEApplicationJSON)
}

// errorReply is any error, for a program.
type errorReply struct {
	Error string `json:"error"`
	Code  string `json:"code"`
}

// codeOf is the end of an error's key in the catalogues, and one word for all the rules of play.
// Codes never change: a test holds them to the list in the OpenAPI description.
func codeOf(err error) string {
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
