package request

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"
)

// FromHTMX reports whether a part of a page is asked for.
func FromHTMX(c echo.Context) bool { return c.Request().Header.Get("HX-Request") == "true" }

// FromBrowser reports whether a person's browser is asking, for a page or a part of one.
func FromBrowser(c echo.Context) bool {
	return FromHTMX(c) || strings.Contains(c.Request().Header.Get("Accept"), echo.MIMETextHTML)
}

// WantsJSON reports whether a program has asked for JSON in place of a page.
func WantsJSON(c echo.Context) bool {
	return strings.Contains(strings.ToLower(c.Request().Header.Get("Accept")), echo.MIMEApplicationJSON)
}

// Seen reports whether the reply will be seen, and so may count as read.
// A tab in the background says that it will not.
func Seen(c echo.Context) bool {
	return c.Request().Method != http.MethodHead && c.Request().Header.Get("X-Unseen") == ""
}
