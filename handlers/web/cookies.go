package web

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
)

// Year is how long a sign-in and a preference last.
const Year = 365 * 24 * time.Hour

const (
	preferencesCookie = "tavla_preferences"
	recoveryCookie    = "tavla_recovery"
	tokenCookie       = "tavla_token"
	// UndoneCookie has the sign-in form say that an action was refused for want of a sign-in.
	UndoneCookie = "tavla_undone"
)

// Cookie is empty if the request has none of that name.
func Cookie(c echo.Context, name string) string {
	cookie, err := c.Cookie(name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

// SetCookie sets one that script cannot read.
func SetCookie(c echo.Context, name, value string, life time.Duration) {
	c.SetCookie(&http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(life.Seconds()), HttpOnly: true, Secure: Secure(c), SameSite: http.SameSiteLaxMode,
	})
}

// ClearCookie deletes one.
func ClearCookie(c echo.Context, name string) { SetCookie(c, name, "", -time.Second) }

// ShowRecoveryCode has the next page show a recovery code. A cookie carries it across
// the redirect, so that it is in no URL and never reaches the server's disk.
func ShowRecoveryCode(c echo.Context, code account.RecoveryCode) {
	SetCookie(c, recoveryCookie, string(code), 5*time.Minute)
}

// TakeRecoveryCode is the code that ShowRecoveryCode left, or empty.
func TakeRecoveryCode(c echo.Context) account.RecoveryCode {
	code := account.RecoveryCode(Cookie(c, recoveryCookie))
	if !code.WellFormed() {
		return ""
	}
	ClearCookie(c, recoveryCookie)
	return code
}

// ShowToken is ShowRecoveryCode for a new token.
func ShowToken(c echo.Context, token account.Token) {
	SetCookie(c, tokenCookie, string(token), time.Minute)
}

// TakeToken is the one that ShowToken left, or empty.
func TakeToken(c echo.Context) account.Token {
	token := account.Token(Cookie(c, tokenCookie))
	if !token.WellFormed() {
		return ""
	}
	ClearCookie(c, tokenCookie)
	return token
}
