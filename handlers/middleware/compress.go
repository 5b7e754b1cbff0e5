package middleware

import (
	"net/http"

	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/route"
)

// gzipLevel gets nearly all of the saving, at several times the speed of the best.
const gzipLevel = 3

// compress must come outside whatever writes errors. It skips the static files, which are compressed already.
func compress() echo.MiddlewareFunc {
	wrap, err := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(gzipLevel))
	if err != nil {
		panic(err) // the options are fixed
	}
	gzipped := echo.WrapMiddleware(func(h http.Handler) http.Handler { return wrap(h) })
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if route.Streams(c) || c.Path() == route.Static {
				return next(c)
			}
			return gzipped(next)(c)
		}
	}
}
