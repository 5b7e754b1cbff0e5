package auth

import (
	"cmp"
	"crypto/hmac"
	"crypto/rand"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/handlers/cookies"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
)

// A browser that has signed in to an account has tries of its own at it, which a stranger's
// wrong passwords cannot use up. Its cookie is a random name, and a mark for each such account.
const (
	deviceCookie      = "tavla_device"
	maxDeviceAccounts = 10
)

func readDevice(c echo.Context) (device string, marks []string) {
	device, rest, _ := strings.Cut(cookies.Get(c, deviceCookie), ".")
	return device, strings.FieldsFunc(rest, func(r rune) bool { return r == '.' })
}

func deviceMark(s *web.Site, device string, name account.Key) string {
	return s.DB.Accounts.Sign("device." + device + "." + string(name))
}

// knownDevice is the browser's name if it has signed in to the account, and else empty.
func knownDevice(c echo.Context, s *web.Site, name account.Key) string {
	device, marks := readDevice(c)
	wanted := []byte(deviceMark(s, device, name))
	if slices.ContainsFunc(marks, func(mark string) bool { return hmac.Equal([]byte(mark), wanted) }) {
		return device
	}
	return ""
}

// RememberDevice notes that this browser has signed in to an account.
func RememberDevice(c echo.Context, s *web.Site, name account.Key) {
	device, marks := readDevice(c)
	device = cmp.Or(device, rand.Text())
	mark := deviceMark(s, device, name)
	marks = slices.Insert(slices.DeleteFunc(marks, func(old string) bool { return old == mark }), 0, mark)
	cookies.Set(c, deviceCookie, device+"."+strings.Join(marks[:min(len(marks), maxDeviceAccounts)], "."), cookies.Year)
}

// Guess runs a check of an account's secret. Each counts before it is made, so that many
// at once gain nothing, and one that is right restores the account's allowance.
func Guess(c echo.Context, s *web.Site, target ratelimit.Key, check func() error) error {
	target.Limit, target.Device = ratelimit.Passwords, knownDevice(c, s, target.Name)
	if target.Device != "" {
		target.Limit = ratelimit.OwnPasswords
	}
	spare := target
	spare.Limit = ratelimit.SparePasswords
	if refusal := s.Spend(c, 1, ratelimit.Key{Limit: target.Limit, Address: request.Address(c)}, target); refusal != nil {
		allowed, err := hasSpareTries(c, s, target)
		if err != nil {
			return err
		}
		if !allowed || s.Limiter.Spend(s.Now(), 1, spare, target) > 0 {
			return refusal
		}
		c.Response().Header().Del("Retry-After")
	}
	if err := check(); err != nil {
		return err
	}
	s.Limiter.Forget(target)
	s.Limiter.Forget(spare)
	return nil
}

// hasSpareTries reports whether an account may still be tried from an address that has used up its tries.
// A private address may be a proxy that hides all of the site's visitors, and one of them must not shut out
// the rest. A name that nobody has gets none, or there would be no end to the passwords to hash.
func hasSpareTries(c echo.Context, s *web.Site, target ratelimit.Key) (bool, error) {
	if address := request.Address(c); s.NoProxy || address.IsGlobalUnicast() && !address.IsPrivate() {
		return false, nil
	}
	if target.Player != 0 {
		return true, nil
	}
	return s.DB.Accounts.NameInUse(c.Request().Context(), target.Name)
}
