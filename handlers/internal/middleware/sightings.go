package middleware

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/club"
	"zarsiztavla/handlers/internal/web"
)

// noteSightings takes any request as a sign of its player, and one about a game as a sign that they are at it.
func noteSightings(site *web.Site) echo.MiddlewareFunc {
	return web.Before(func(c echo.Context) error {
		player := web.Player(c).ID
		if player == 0 {
			return nil
		}
		site.Sightings.Note(club.Watcher{Player: player}, site.Now())
		if site.Thread != nil {
			site.Thread.Locate(web.Client(c))
		}
		if strings.Contains(c.Path(), "/games/:id") {
			c.Response().Before(func() {
				if c.Response().Status != http.StatusNotFound {
					site.Sightings.Note(club.Watcher{Game: web.GameID(c), Player: player}, site.Now())
				}
			})
		}
		return nil
	})
}
