package tournaments

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/tournament"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
	view "zarsiztavla/views/tournaments"
	"zarsiztavla/views/ui"
)

// usualSwissRounds is what a form offers at first.
const usualSwissRounds = 5

func (s *server) formPage(c echo.Context, setup model.TournamentSetup, problem string) (ui.Page, error) {
	form := ui.Form{Typed: c.FormValue("starts"), Problem: problem}
	if setup.Club == "" {
		return view.New(setup, model.ClubDetails{}, form), nil
	}
	home, err := s.DB.Clubs.Club(c.Request().Context(), setup.Club, request.Player(c).ID, "")
	if err != nil {
		return ui.Page{}, err
	}
	if home.Role != model.Admin {
		return ui.Page{}, model.ErrNotAdmin
	}
	return view.New(setup, home.ClubDetails, form), nil
}

func (s *server) form(c echo.Context) error {
	page, err := s.formPage(c, model.TournamentSetup{
		Plan:  tournament.Plan{Format: tournament.RoundRobin, SwissRounds: usualSwissRounds},
		Terms: ui.UsualTerms(),
		Break: model.UsualBreak,
		Club:  model.ClubID(c.QueryParam("club")),
	}, "")
	if err != nil {
		return err
	}
	return s.Show(c, page)
}

func (s *server) add(c echo.Context) error {
	setup, err := readSetup(c)
	again := func(problem string) (ui.Page, error) { return s.formPage(c, setup, problem) }
	if err != nil {
		return s.RefuseWith(c, err, again)
	}
	id, err := s.DB.Tournaments.AddTournament(c.Request().Context(), request.Player(c).ID, setup)
	if err != nil {
		return s.RefuseWith(c, err, again)
	}
	return web.Redirect(c, paths.Tournament(id))
}
