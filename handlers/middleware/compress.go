package middleware

import (
	"compress/gzip"
	"net/http"

	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/web"
)

// gzipLevel gets nearly all of the saving, at several times the speed of the best.
const gzipLevel = 5

func compressAt(level int) echo.MiddlewareFunc {
	wrap, err := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(level))
	if err != nil {
		panic(err) // the options are fixed
	}
	return echo.WrapMiddleware(func(h http.Handler) http.Handler { return wrap(h) })
}

// compress must come outside whatever writes errors. It takes more trouble over the files
// that a browser fetches only once.
func compress() echo.MiddlewareFunc {
	quickly, tightly := compressAt(gzipLevel), compressAt(gzip.BestCompression-2)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			switch {
			case web.Streams(c):
				return next(c)
			case c.Path() == web.StaticRoute:
				return tightly(next)(c)
			default:
				return quickly(next)(c)
			}
		}
	}
}
