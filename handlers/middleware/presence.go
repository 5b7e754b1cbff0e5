package middleware

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
)

// notePresence takes any request as a sign that its player is online.
func notePresence(site *web.Site) echo.MiddlewareFunc {
	return route.Before(func(c echo.Context) error {
		player := request.Player(c).ID
		if player == 0 {
			return nil
		}
		site.Presence.Hear(player, site.Now())
		if site.Pool != nil {
			site.Pool.Locate(web.Client(c))
		}
		return nil
	})
}
