// Package middleware is what every request passes through on its way to a handler.
package middleware

import (
	"fmt"
	"net/http"
	"net/netip"

	"github.com/labstack/echo/v4"
	echomw "github.com/labstack/echo/v4/middleware"

	"zarsiztavla/engine/problem"
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
)

// Install adds all the middleware to a server.
// proxies are the senders whose forwarding headers are believed.
func Install(e *echo.Echo, site *web.Site, proxies []netip.Prefix) {
	e.HTTPErrorHandler = site.Fail
	e.IPExtractor = addressFinder(proxies)
	e.SchemeExtractor = schemeFinder(proxies, !site.NoProxy)
	e.Use(secureHeaders(), route.Before(keepPrivate), newEntrance(site).admit, compress(), observe(site), recoverPanic())
	e.Use(auth.Identify(site), notePresence(site), refuseCrossSite(), route.Before(readForm), answerRepeats(site))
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
		ContentSecurityPolicy: "default-src 'self'; object-src 'none'; base-uri 'none'; " +
			"form-action 'self'; frame-ancestors 'none'",
		ContentTypeNosniff: "nosniff",
		ReferrerPolicy:     "same-origin", // a game's URL is the key to it
	})
}

// keepPrivate forbids caching. It also sets HSTS, for which the library
// would believe any sender's X-Forwarded-Proto.
func keepPrivate(c echo.Context) error {
	c.Response().Header().Set("Cache-Control", "no-store")
	if request.Secure(c) {
		c.Response().Header().Set("Strict-Transport-Security", "max-age=31536000")
	}
	return nil
}

var errCrossSite = problem.New(problem.Forbidden, "cross_site", "the request comes from another site")

func refuseCrossSite() echo.MiddlewareFunc {
	protection := http.NewCrossOriginProtection()
	return route.Before(func(c echo.Context) error {
		if protection.Check(c.Request()) != nil {
			return errCrossSite
		}
		return nil
	})
}
