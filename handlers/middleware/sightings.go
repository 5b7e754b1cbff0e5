package middleware

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/web"
)

// noteSightings takes any request as a sign of its player.
func noteSightings(site *web.Site) echo.MiddlewareFunc {
	return web.Before(func(c echo.Context) error {
		player := web.Player(c).ID
		if player == 0 {
			return nil
		}
		site.Presence.Hear(player, site.Now())
		if site.Thread != nil {
			site.Thread.Locate(web.Client(c))
		}
		return nil
	})
}
