// Package pages is the front page, the public games, the rules, and what monitors, crawlers and installers read.
package pages

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/web"
	"zarsiztavla/static"
	"zarsiztavla/views"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r web.Router, site *web.Site) {
	s := &server{site}
	r.Page(web.StaticRoute, echo.WrapHandler(http.HandlerFunc(static.Serve)))
	r.Page(web.WorkerRoute, echo.WrapHandler(http.HandlerFunc(static.ServeWorker)))
	r.Page(web.HealthRoute, s.health)
	r.Page("/robots.txt", robots)
	r.Page("/", s.home)
	r.Page("/watch", s.watch)
	r.Page("/rules", s.rules)
	r.Page("/about", s.about)
	r.Page("/offline", offline)
	r.Page(views.ManifestPath, manifest)
}
