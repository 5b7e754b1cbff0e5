package tournaments

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/tournament"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
	view "zarsiztavla/views/tournaments"
	"zarsiztavla/views/ui"
)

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
	const usualSwissRounds = 5
	page, err := s.formPage(c, model.TournamentSetup{
		Plan:  tournament.Plan{Format: tournament.RoundRobin, SwissRounds: usualSwissRounds},
		Terms: ui.UsualTerms(),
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

// readSetup reads every field even if one is refused, so that the form can be shown again as it was filled in.
func readSetup(c echo.Context) (setup model.TournamentSetup, _ error) {
	setup.Name, setup.Format = c.FormValue("name"), tournament.Format(c.FormValue("format"))
	setup.Club = model.ClubID(c.FormValue("club"))
	terms, rulesErr := game.ParseTerms(cmp.Or(c.FormValue("rules"), engine.Tournament.String()), c.FormValue("points"))
	var paceErr, twiceErr, botsErr, oddsErr, startErr error
	setup.Terms, paceErr = forms.Pace(c, terms)
	setup.Twice, twiceErr = forms.Switch(c, "twice")
	setup.Bots, botsErr = forms.Switch(c, "bots")
	setup.AtOdds, oddsErr = forms.Switch(c, "odds")
	setup.Due, _, startErr = forms.Date(c, "starts")
	rounds, roundsErr := forms.OptionalNumber(c, "rounds")
	atOnce, atOnceErr := forms.OptionalNumber(c, "at_once")
	if rounds != nil {
		setup.SwissRounds = *rounds
	}
	if atOnce != nil {
		setup.AtOnce = *atOnce
	}
	return setup, cmp.Or(rulesErr, paceErr, twiceErr, botsErr, oddsErr, startErr, roundsErr, atOnceErr)
}
