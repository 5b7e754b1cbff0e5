// Package request says what a request is: who makes it, from where, and what kind of reply it wants.
package request

import (
	"maps"
	"net/netip"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/handlers/cookies"
	"zarsiztavla/views/i18n"
)

const (
	playerKey   = "player"
	progressKey = "progress"
)

// Player is who makes the request; the zero Player is a visitor.
func Player(c echo.Context) db.Player {
	player, _ := c.Get(playerKey).(db.Player)
	return player
}

// SetPlayer says who makes the request.
func SetPlayer(c echo.Context, player db.Player) { c.Set(playerKey, player) }

// Token is the request's bearer token, which then stands in for any cookie.
func Token(c echo.Context) (token account.Token, given bool) {
	scheme, text, _ := strings.Cut(c.Request().Header.Get("Authorization"), " ")
	return account.Token(strings.TrimSpace(text)), strings.EqualFold(scheme, "Bearer")
}

// Address is where the request comes from. An IPv6 network counts as one address,
// since each subscriber has a whole /64.
func Address(c echo.Context) netip.Addr {
	address, err := netip.ParseAddr(c.RealIP())
	if err != nil {
		return netip.IPv4Unspecified()
	}
	if address.Unmap().Is4() {
		return address.Unmap()
	}
	return netip.PrefixFrom(address, 64).Masked().Addr()
}

// Preferences are the account's choices, and this browser's where the account has made none.
func Preferences(c echo.Context) account.Preferences {
	chosen := account.RestorePreferences(cookies.Get(c, cookies.Preferences))
	maps.Copy(chosen, Player(c).Preferences)
	return chosen
}

// Language is the reader's choice, or else the browser's.
func Language(c echo.Context) i18n.Language {
	return i18n.Match(string(Preferences(c).Of(account.Language)), c.Request().Header.Get("Accept-Language"))
}

// Progress is what a member has solved, or else what has been solved in this browser.
func Progress(c echo.Context) account.Progress {
	if progress, changed := c.Get(progressKey).(account.Progress); changed {
		return progress
	}
	if player := Player(c); player.Kind == account.Member {
		return player.Progress
	}
	return account.RestoreProgress(cookies.Get(c, cookies.Progress))
}

// SetProgress has the rest of the request see what has just been solved.
func SetProgress(c echo.Context, progress account.Progress) { c.Set(progressKey, progress) }
