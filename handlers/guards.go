package handlers

import (
	"errors"
	"mime"
	"net"
	"net/http"
	"net/netip"

	"github.com/labstack/echo/v4"
)

const (
	maxFormBytes   = 32 << 10
	maxUploadBytes = 1536 << 10
)

var (
	errCrossSite      = errors.New("cross-site request")
	errTooLarge       = errors.New("form too large")
	errUploadTooLarge = errors.New("upload too large")
	errMalformed      = errors.New("malformed form")
	errNotAForm       = errors.New("body is not URL-encoded")
)

// secure believes a proxy that --proxy names, or any on a private network.
func secure(c echo.Context) bool { return c.Scheme() == "https" }

func origin(c echo.Context) string {
	if secure(c) {
		return "https://" + c.Request().Host
	}
	return "http://" + c.Request().Host
}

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

func secureHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		h := c.Response().Header()
		h.Set("Content-Security-Policy", "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin") // a game's URL is the key to it
		h.Set("Cache-Control", "no-store")
		if secure(c) {
			h.Set("Strict-Transport-Security", "max-age=31536000")
		}
		return next(c)
	}
}

func refuseCrossSite() echo.MiddlewareFunc {
	protection := http.NewCrossOriginProtection()
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if protection.Check(c.Request()) != nil {
				return errCrossSite
			}
			return next(c)
		}
	}
}

// readForm parses a posted form once, so that a field that could not be read
// is never taken for an empty one.
func readForm(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		if r.Method != http.MethodPost {
			return next(c)
		}
		limit, tooLarge, parse := int64(maxFormBytes), errTooLarge, r.ParseForm
		if c.Path() == importsRoute {
			limit, tooLarge = maxUploadBytes, errUploadTooLarge
		}
		switch kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); {
		case r.ContentLength > limit:
			return tooLarge
		case kind == echo.MIMEMultipartForm && c.Path() == importsRoute:
			parse = func() error { return r.ParseMultipartForm(limit) } // all in memory
		case r.ContentLength != 0 && kind != echo.MIMEApplicationForm:
			return errNotAForm
		}
		r.Body = http.MaxBytesReader(c.Response(), r.Body, limit)
		err := parse()
		if _, past := errors.AsType[*http.MaxBytesError](err); past {
			return tooLarge
		} else if err != nil {
			return errMalformed
		}
		return next(c)
	}
}
