package tournaments

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/club"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/tournament"
	"zarsiztavla/handlers/internal/web"
	"zarsiztavla/views"
)

func (s *server) formPage(c echo.Context, setup club.Setup, problem string) (views.Page, error) {
	var home club.Home
	var err error
	if setup.Club != "" {
		home, err = s.DB.Club(c.Request().Context(), setup.Club, web.Player(c).ID, "")
		if err == nil && home.Role != club.Admin {
			err = db.ErrNotAdmin
		}
	}
	return views.NewTournament(setup, home.Details, views.Form{Typed: c.FormValue("starts"), Problem: problem}), err
}

func (s *server) form(c echo.Context) error {
	const usualSwissRounds = 5
	page, err := s.formPage(c, club.Setup{
		Plan: tournament.Plan{Format: tournament.RoundRobin, SwissRounds: usualSwissRounds}, Terms: views.UsualTerms(), Club: club.ID(c.QueryParam("club")),
	}, "")
	if err != nil {
		return err
	}
	return s.Show(c, page)
}

func (s *server) add(c echo.Context) error {
	setup, err := readSetup(c)
	var id club.TournamentID
	if err == nil {
		id, err = s.DB.AddTournament(c.Request().Context(), web.Player(c).ID, setup)
	}
	if err != nil {
		return s.RefuseWith(c, err, func(problem string) (views.Page, error) { return s.formPage(c, setup, problem) })
	}
	return web.Redirect(c, views.TournamentPath(id))
}

// readSetup reads all that it can, also if it has to refuse some.
func readSetup(c echo.Context) (setup club.Setup, _ error) {
	setup.Name, setup.Format, setup.Club = c.FormValue("name"), tournament.Format(c.FormValue("format")), club.ID(c.FormValue("club"))
	terms, rulesErr := match.ParseTerms(cmp.Or(c.FormValue("rules"), engine.Tournament.String()), c.FormValue("points"))
	var paceErr, twiceErr, botsErr, startErr error
	setup.Terms, paceErr = web.ReadPace(c, terms)
	setup.Twice, twiceErr = web.Switch(c, "twice")
	setup.Bots, botsErr = web.Switch(c, "bots")
	setup.Due, _, startErr = web.Moment(c, "starts")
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
