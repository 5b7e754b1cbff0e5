package tournaments

import (
	"context"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
	view "zarsiztavla/views/tournaments"
	"zarsiztavla/views/ui"
)

// ownLength is how many of a player's tournaments a page has, and openLength how many of those that they could join.
const ownLength, openLength = 20, 100

func (s *server) list(c echo.Context) error {
	ctx, player := c.Request().Context(), request.Player(c).ID
	page, err := forms.Page(c, "page", ownLength)
	if err != nil {
		return err
	}
	own, err := s.DB.Tournaments.TournamentsOf(ctx, player, page)
	if err != nil {
		return err
	}
	open, err := s.DB.Tournaments.TournamentsOpenTo(ctx, player, openLength)
	if err != nil {
		return err
	}
	monthly, err := s.DB.Tournaments.JoinableMonthly(ctx)
	if err != nil {
		return err
	}
	return s.Show(c, view.Index(own, open, monthly))
}

// answer shows the tournament as an action has left it, or with the reason that it was refused.
func (s *server) answer(c echo.Context, refusal error) error {
	if refusal == nil {
		return web.Redirect(c, paths.Tournament(request.TournamentID(c)))
	}
	return s.RefuseStale(c, refusal, func(problem string) (ui.Page, error) { return s.page(c, problem) })
}

func (s *server) act(how func(context.Context, model.TournamentID, account.ID) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		return s.answer(c, how(c.Request().Context(), request.TournamentID(c), request.Player(c).ID))
	}
}

// join also joins the tournament's club, if the form has its key or asks for that. A token cannot join a club.
func (s *server) join(c echo.Context) error {
	ctx, id, by := c.Request().Context(), request.TournamentID(c), request.Player(c).ID
	withClub, err := forms.Switch(c, "with_club")
	if err != nil {
		return s.answer(c, err)
	}
	_, byToken := request.Token(c)
	if key := c.FormValue("key"); (withClub || key != "") && !byToken {
		return s.answer(c, s.DB.Clubs.JoinClubAndTournament(ctx, id, by, key))
	}
	return s.answer(c, s.DB.Tournaments.JoinTournament(ctx, id, by))
}

func (s *server) remove(c echo.Context) error {
	ctx, entrant := c.Request().Context(), account.KeyOf(c.FormValue("player"))
	return s.answer(c, s.DB.Tournaments.RemoveEntrant(ctx, request.TournamentID(c), request.Player(c).ID, entrant))
}

func (s *server) setLastDay(c echo.Context) error {
	ends, wholeDay, err := forms.Date(c, "day")
	if wholeDay {
		ends = ends.AddDate(0, 0, 1).Add(-time.Second)
	}
	if err != nil {
		return s.answer(c, err)
	}
	err = s.DB.Tournaments.SetLastDay(c.Request().Context(), request.TournamentID(c), request.Player(c).ID, ends)
	return s.answer(c, err)
}
