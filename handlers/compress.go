package handlers

import (
	"net/http"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"
)

// gzipLevel gives up a little of the saving for several times the speed.
const gzipLevel = gzip.BestSpeed + 1

// compress must come outside whatever writes errors. It leaves an event stream alone.
func compress() echo.MiddlewareFunc {
	wrap, err := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(gzipLevel))
	if err != nil {
		panic(err) // the options are fixed
	}
	compressed := echo.WrapMiddleware(func(h http.Handler) http.Handler { return wrap(h) })
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if c.Path() == eventsRoute {
				return next(c)
			}
			return compressed(next)(c)
		}
	}
}
