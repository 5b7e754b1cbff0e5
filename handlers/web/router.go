package web

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/static"
)

// The routes that middleware treats apart from the rest.
const (
	StaticRoute  = static.Prefix + "*"
	WorkerRoute  = "/sw.js"
	HealthRoute  = "/healthz"
	EventsRoute  = "/events"
	ImportsRoute = "/imports"
)

// Router is where each subject adds its routes.
type Router struct{ *echo.Echo }

// Page adds a route for GET and HEAD.
func (r Router) Page(path string, h echo.HandlerFunc, m ...echo.MiddlewareFunc) {
	r.Match([]string{http.MethodGet, http.MethodHead}, path, h, m...)
}

// Before is middleware that runs a step, and then the handler unless that has failed.
func Before(step func(echo.Context) error) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if err := step(c); err != nil {
				return err
			}
			return next(c)
		}
	}
}

// Streams reports whether a request is for server-sent events.
func Streams(c echo.Context) bool { return strings.HasSuffix(c.Path(), EventsRoute) }
