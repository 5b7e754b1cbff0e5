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

// A browser that has signed in to an account before gets its own allowance of password attempts for it, so a stranger's
// wrong guesses cannot lock the owner out. Its cookie holds a random name, and a signature for each such account.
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

// knownDevice returns the browser's random name if it has signed in to this account before, and otherwise the empty
// string.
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

// Guess runs a check of an account's password or recovery code under the rate limit. The attempt is counted before the
// check, so that sending many at once gains nothing. A right answer restores the account's allowance.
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

// hasSpareTries reports whether an account may still be tried from an address that has used up its attempts. A private
// address may be a proxy in front of all the site's visitors, and one of them must not lock out the rest. An unknown
// name gets no spare attempts, or the number of passwords to hash would have no limit.
func hasSpareTries(c echo.Context, s *web.Site, target ratelimit.Key) (bool, error) {
	if address := request.Address(c); s.NoProxy || address.IsGlobalUnicast() && !address.IsPrivate() {
		return false, nil
	}
	if target.Player != 0 {
		return true, nil
	}
	return s.DB.Accounts.NameInUse(c.Request().Context(), target.Name)
}
