package sitetest

import (
	"net/http"
	"net/netip"

	"zarsiztavla/handlers"
)

// BehindProxy has the site keep its limits, and believe the address that a test says it has.
func (s *Site) BehindProxy() {
	s.Restart(handlers.Config{Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}})
}

// From is the same browser at another address, on a site that is BehindProxy.
func (u User) From(address string) User { return u.With("X-Forwarded-For", address) }

// UntilRefused counts the requests that are let through, up to 400.
func UntilRefused(request func(i int) Reply) (passed int, refusal Reply) {
	for ; passed < 400; passed++ {
		if refusal = request(passed); refusal.Status == http.StatusTooManyRequests {
			break
		}
	}
	return passed, refusal
}
