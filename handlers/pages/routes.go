// Package pages is the front page, the public games, the rules,
// and what monitors, crawlers and installers read.
package pages

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/drawn"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
	"zarsiztavla/static"
	"zarsiztavla/views"
	"zarsiztavla/views/ui"
)

type server struct {
	*web.Site
	public     *drawn.Shared[int, []game.Snapshot]
	watchPages *drawn.Shared[account.Choice, ui.Page]
}

// Routes adds the subject's routes.
func Routes(r route.Router, site *web.Site) {
	s := &server{Site: site}
	s.public, s.watchPages = drawn.Values(site.Drawn, s.loadPublic), drawn.Values(site.Drawn, s.drawWatch)
	r.Page(route.Static, echo.WrapHandler(http.HandlerFunc(static.Serve)), route.Anyone)
	r.Page(route.Worker, echo.WrapHandler(http.HandlerFunc(static.ServeWorker)), route.Anyone)
	r.Page(route.Health, s.health, route.Anyone)
	r.Page("/robots.txt", robots, route.Anyone)
	r.Page("/", s.home, route.Anyone.OrToken())
	r.Page("/community", s.community, route.Anyone)
	r.Page("/watch", s.watch, route.Anyone.OrToken())
	r.Page("/rules", s.rules, route.Anyone)
	r.Page("/about", s.about, route.Anyone)
	r.Page("/offline", offline, route.Anyone)
	r.Page(views.ManifestPath, manifest, route.Anyone)
}
