package middleware

import (
	"net"
	"net/netip"

	"github.com/labstack/echo/v4"
)

// addressFinder reads X-Forwarded-For only as far back as those proxies wrote it.
func addressFinder(proxies []netip.Prefix) echo.IPExtractor {
	return echo.ExtractIPFromXFFHeader(append(trusting(proxies), echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false))...)
}

func trusting(proxies []netip.Prefix) (trusted []echo.TrustOption) {
	for _, p := range proxies {
		trusted = append(trusted, echo.TrustIPRange(&net.IPNet{IP: p.Addr().AsSlice(), Mask: net.CIDRMask(p.Bits(), p.Addr().BitLen())}))
	}
	return trusted
}
