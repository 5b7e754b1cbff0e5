// Package cookies reads and sets cookies, and carries a secret across a redirect in one.
package cookies

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
)

// Year is how long a sign-in and a preference last.
const Year = 365 * 24 * time.Hour

// These are the names of the cookies that more than one package uses.
const (
	// Preferences holds this browser's preferences.
	Preferences = "tavla_preferences"
	// Progress holds what has been solved with no account, until there is one to take it.
	Progress = "tavla_progress"
	// Undone has the sign-in form say that something was refused for want of a sign-in.
	Undone = "tavla_undone"
)

// These are the values of Undone.
const (
	UndoneForm = "form"
	UndonePage = "page"
)

// Get is a cookie's value. It is empty if the request has no cookie of that name.
func Get(c echo.Context, name string) string {
	cookie, err := c.Cookie(name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

// Set sets a cookie that script cannot read.
func Set(c echo.Context, name, value string, life time.Duration) {
	c.SetCookie(&http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(life.Seconds()),
		HttpOnly: true, Secure: c.Scheme() == "https", SameSite: http.SameSiteLaxMode,
	})
}

// Clear deletes a cookie.
func Clear(c echo.Context, name string) { Set(c, name, "", -time.Second) }
