// Package middleware is what every request passes through on its way to a handler.
package middleware

import (
	"fmt"
	"net/http"
	"net/netip"

	"github.com/labstack/echo/v4"
	echomw "github.com/labstack/echo/v4/middleware"

	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/web"
)

// Install puts it all on a server. proxies are the senders whose forwarding headers are believed.
func Install(e *echo.Echo, site *web.Site, proxies []netip.Prefix) {
	e.HTTPErrorHandler = site.Fail
	e.IPExtractor = addressFinder(proxies)
	e.SchemeExtractor = schemeFinder(proxies, !site.NoProxy)
	e.Use(compress(), observe(site), recoverPanic(), secureHeaders(), web.Before(keepPrivate))
	e.Use(auth.Identify(site), noteSightings(site), refuseCrossSite(), web.Before(readForm), answerRepeats(site))
}

// recoverPanic turns a panic into an error like any other.
func recoverPanic() echo.MiddlewareFunc {
	return echomw.RecoverWithConfig(echomw.RecoverConfig{
		DisableStackAll: true, DisableErrorHandler: true,
		LogErrorFunc: func(_ echo.Context, err error, stack []byte) error {
			return fmt.Errorf("panic: %s\n%s", err.Error(), stack)
		},
	})
}

func secureHeaders() echo.MiddlewareFunc {
	return echomw.SecureWithConfig(echomw.SecureConfig{
		ContentSecurityPolicy: "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
		ContentTypeNosniff:    "nosniff",
		ReferrerPolicy:        "same-origin", // a game's URL is the key to it
	})
}

// keepPrivate also sets HSTS, for which the library would believe any sender's X-Forwarded-Proto.
func keepPrivate(c echo.Context) error {
	c.Response().Header().Set("Cache-Control", "no-store")
	if web.Secure(c) {
		c.Response().Header().Set("Strict-Transport-Security", "max-age=31536000")
	}
	return nil
}

func refuseCrossSite() echo.MiddlewareFunc {
	protection := http.NewCrossOriginProtection()
	return web.Before(func(c echo.Context) error {
		if protection.Check(c.Request()) != nil {
			return web.Refusal{Status: http.StatusForbidden, Key: "error.cross_site"}
		}
		return nil
	})
}
