package handlers

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
)

const (
	preferencesCookie = "tavla_preferences"
	recoveryCookie    = "tavla_recovery"
	// undoneCookie has the sign-in form say that an action was refused for want of a sign-in.
	undoneCookie = "tavla_undone"
)

func cookieValue(c echo.Context, name string) string {
	cookie, err := c.Cookie(name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

// setCookie sets one that script cannot read.
func setCookie(c echo.Context, name, value string, life time.Duration) {
	c.SetCookie(&http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(life.Seconds()), HttpOnly: true, Secure: secure(c), SameSite: http.SameSiteLaxMode,
	})
}

// clearCookie deletes one.
func clearCookie(c echo.Context, name string) { setCookie(c, name, "", -time.Second) }

// showOnce has the next page show a recovery code. A cookie carries it across
// the redirect, so that it is in no URL and is never stored on the server.
func showOnce(c echo.Context, code account.RecoveryCode) {
	setCookie(c, recoveryCookie, string(code), 5*time.Minute)
}

// takeRecoveryCode is the code that showOnce left, or empty.
func takeRecoveryCode(c echo.Context) account.RecoveryCode {
	code := account.RecoveryCode(cookieValue(c, recoveryCookie))
	if !code.WellFormed() {
		return ""
	}
	clearCookie(c, recoveryCookie)
	return code
}
