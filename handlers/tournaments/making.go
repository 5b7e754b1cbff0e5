package tournaments

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/tournament"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
	view "zarsiztavla/views/tournaments"
	"zarsiztavla/views/ui"
)

func (s *server) formPage(c echo.Context, setup model.TournamentSetup, problem string) (ui.Page, error) {
	var home model.ClubHome
	var err error
	if setup.Club != "" {
		home, err = s.DB.Clubs.Club(c.Request().Context(), setup.Club, web.Player(c).ID, "")
		if err == nil && home.Role != model.Admin {
			err = model.ErrNotAdmin
		}
	}
	return view.New(setup, home.ClubDetails, ui.Form{Typed: c.FormValue("starts"), Problem: problem}), err
}

func (s *server) form(c echo.Context) error {
	const usualSwissRounds = 5
	page, err := s.formPage(c, model.TournamentSetup{
		Plan: tournament.Plan{Format: tournament.RoundRobin, SwissRounds: usualSwissRounds}, Terms: ui.UsualTerms(), Club: model.ClubID(c.QueryParam("club")),
	}, "")
	if err != nil {
		return err
	}
	return s.Show(c, page)
}

func (s *server) add(c echo.Context) error {
	setup, err := readSetup(c)
	var id model.TournamentID
	if err == nil {
		id, err = s.DB.Tournaments.AddTournament(c.Request().Context(), web.Player(c).ID, setup)
	}
	if err != nil {
		return s.RefuseWith(c, err, func(problem string) (ui.Page, error) { return s.formPage(c, setup, problem) })
	}
	return web.Redirect(c, paths.Tournament(id))
}

// readSetup reads all that it can, also if it has to refuse some.
func readSetup(c echo.Context) (setup model.TournamentSetup, _ error) {
	setup.Name, setup.Format, setup.Club = c.FormValue("name"), tournament.Format(c.FormValue("format")), model.ClubID(c.FormValue("club"))
	terms, rulesErr := game.ParseTerms(cmp.Or(c.FormValue("rules"), engine.Tournament.String()), c.FormValue("points"))
	var paceErr, twiceErr, botsErr, startErr error
	setup.Terms, paceErr = web.ReadPace(c, terms)
	setup.Twice, twiceErr = web.Switch(c, "twice")
	setup.Bots, botsErr = web.Switch(c, "bots")
	setup.Due, _, startErr = web.DateField(c, "starts")
	rounds, roundsErr := web.OptionalNumber(c, "rounds")
	atOnce, atOnceErr := web.OptionalNumber(c, "at_once")
	if rounds != nil {
		setup.SwissRounds = *rounds
	}
	if atOnce != nil {
		setup.AtOnce = *atOnce
	}
	return setup, cmp.Or(rulesErr, paceErr, twiceErr, botsErr, startErr, roundsErr, atOnceErr)
}
