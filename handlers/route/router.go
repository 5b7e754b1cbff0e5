// Package route adds routes to the server, each with a declaration of who may use it.
package route

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/static"
)

// The paths that middleware treats apart from the rest.
const (
	Static  = static.Prefix + "*"
	Worker  = "/sw.js"
	Health  = "/healthz"
	Events  = "/events"
	Imports = "/imports"
)

// Router is where each subject adds its routes.
type Router struct {
	echo *echo.Echo
	// declared holds each route's Access, by its path and then its method.
	declared map[string]map[string]Access
}

const accessKey = "access"

// NewRouter must be called before any middleware is installed that asks for a route's Access.
func NewRouter(e *echo.Echo) Router {
	r := Router{echo: e, declared: map[string]map[string]Access{}}
	e.Use(Before(func(c echo.Context) error {
		c.Set(accessKey, r.find(c.Request().Method, c.Path()))
		return nil
	}))
	return r
}

// Page adds a route for GET and HEAD.
func (r Router) Page(path string, h echo.HandlerFunc, a Access, m ...echo.MiddlewareFunc) {
	r.add(http.MethodGet, path, h, a, m)
	r.add(http.MethodHead, path, h, a, m)
}

// Stream adds a route for server-sent events, which takes GET alone.
func (r Router) Stream(path string, h echo.HandlerFunc, a Access, m ...echo.MiddlewareFunc) {
	a.stream = true
	r.add(http.MethodGet, path, h, a, m)
}

// POST adds a route for POST.
func (r Router) POST(path string, h echo.HandlerFunc, a Access, m ...echo.MiddlewareFunc) {
	r.add(http.MethodPost, path, h, a, m)
}

func (r Router) add(method, path string, h echo.HandlerFunc, a Access, m []echo.MiddlewareFunc) {
	if r.declared[path] == nil {
		r.declared[path] = map[string]Access{}
	}
	r.declared[path][method] = a
	r.echo.Add(method, path, h, append([]echo.MiddlewareFunc{Before(a.Check)}, m...)...)
}

func (r Router) find(method, path string) Access {
	if a, known := r.declared[path][method]; known {
		return a
	}
	return r.noRoute(method, path)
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
