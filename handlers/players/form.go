package players

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
)

// explainedAtOnce is how many mistakes one request has explained. The page asks again while any are left.
const explainedAtOnce = 3

// form sums up a player's latest games. If the player's own page asks with "why", it first has some more of their
// mistakes explained. The result lists unexplained mistakes only if that page is to ask again.
func (s *server) form(c echo.Context, player account.ID) (model.Form, error) {
	ctx := c.Request().Context()
	form, err := s.DB.Reviews.Form(ctx, player)
	if player != request.Player(c).ID {
		form.Unexplained = nil
	}
	if err != nil || c.QueryParam("why") != "on" || len(form.Unexplained) == 0 {
		return form, err
	}
	missing := form.Unexplained
	for _, mistake := range missing[:min(len(missing), explainedAtOnce)] {
		game, err := s.DB.Reviews.Replay(ctx, mistake.Game, player)
		if err == nil {
			_, err = s.ExplainReviewed(c, game, mistake.Ply-1)
		}
		if web.EngineRefused(err) {
			break
		} else if err != nil {
			return form, err
		}
	}
	if form, err = s.DB.Reviews.Form(ctx, player); len(form.Unexplained) >= len(missing) {
		form.Unexplained = nil
	}
	return form, err
}
