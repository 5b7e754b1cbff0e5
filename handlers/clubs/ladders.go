package clubs

import (
	"cmp"
	"context"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/clubs"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

func ladderID(c echo.Context) model.ClubID { return cmp.Or(clubID(c), model.SiteLadder) }

func (s *server) ladderPage(c echo.Context, problem string) (ui.Page, error) {
	ladder, err := s.DB.Ladders.Ladder(c.Request().Context(), ladderID(c), request.Player(c).ID)
	if err != nil {
		return ui.Page{}, err
	}
	return view.Ladder(ladder, problem), s.SeeCompetition(c, game.CompetitionID(ladder.ID))
}

func (s *server) ladder(c echo.Context) error {
	page, err := s.ladderPage(c, "")
	if err != nil {
		return err
	}
	return s.Show(c, page)
}

// step joins a ladder or leaves it.
func (s *server) step(how func(context.Context, model.ClubID, account.ID) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := how(c.Request().Context(), ladderID(c), request.Player(c).ID); err != nil {
			return err
		}
		return web.Redirect(c, paths.Ladder(ladderID(c)))
	}
}

func (s *server) climb(c echo.Context) error {
	opponent := account.KeyOf(c.FormValue("opponent"))
	game, err := s.DB.Ladders.Climb(c.Request().Context(), ladderID(c), request.Player(c).ID, opponent)
	if err != nil {
		return s.RefuseStale(c, err, func(problem string) (ui.Page, error) { return s.ladderPage(c, problem) })
	}
	return web.Redirect(c, paths.Game(game))
}
