package middleware

import (
	"net"
	"net/netip"

	"github.com/labstack/echo/v4"
)

// addressFinder finds a visitor's address. It believes only the entries of X-Forwarded-For that the trusted proxies
// added.
func addressFinder(proxies []netip.Prefix) echo.IPExtractor {
	return echo.ExtractIPFromXFFHeader(append(trusting(proxies),
		echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false))...)
}

// schemeFinder reads X-Forwarded-Proto from those proxies and, if private is set, from any private address.
func schemeFinder(proxies []netip.Prefix, private bool) echo.SchemeExtractor {
	return echo.ExtractSchemeFromHeaders(append(trusting(proxies),
		echo.TrustLoopback(private), echo.TrustLinkLocal(private), echo.TrustPrivateNet(private))...)
}

func trusting(proxies []netip.Prefix) (trusted []echo.TrustOption) {
	for _, p := range proxies {
		network := net.IPNet{IP: p.Addr().AsSlice(), Mask: net.CIDRMask(p.Bits(), p.Addr().BitLen())}
		trusted = append(trusted, echo.TrustIPRange(&network))
	}
	return trusted
}
