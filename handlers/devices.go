package handlers

import (
	"cmp"
	"crypto/hmac"
	"crypto/rand"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
)

// A browser that has signed in to an account has tries of its own at it, which a stranger's
// wrong passwords cannot use up. Its cookie is a random name, and a mark for each such account.
const (
	deviceCookie      = "tavla_device"
	maxDeviceAccounts = 10
)

func readDevice(c echo.Context) (device string, marks []string) {
	device, rest, _ := strings.Cut(cookieValue(c, deviceCookie), ".")
	return device, strings.FieldsFunc(rest, func(r rune) bool { return r == '.' })
}

func (s *server) deviceMark(device string, name account.Key) string {
	return s.db.Sign("device." + device + "." + string(name))
}

// knownDevice is the browser's name if it has signed in to the account, and else empty.
func (s *server) knownDevice(c echo.Context, name account.Key) string {
	device, marks := readDevice(c)
	wanted := []byte(s.deviceMark(device, name))
	if slices.ContainsFunc(marks, func(mark string) bool { return hmac.Equal([]byte(mark), wanted) }) {
		return device
	}
	return ""
}

func (s *server) rememberDevice(c echo.Context, name account.Key) {
	device, marks := readDevice(c)
	device = cmp.Or(device, rand.Text())
	mark := s.deviceMark(device, name)
	marks = slices.Insert(slices.DeleteFunc(marks, func(old string) bool { return old == mark }), 0, mark)
	setCookie(c, deviceCookie, device+"."+strings.Join(marks[:min(len(marks), maxDeviceAccounts)], "."), year)
}
