package tournaments

import (
	"cmp"
	"net/url"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
	view "zarsiztavla/views/tournaments"
	"zarsiztavla/views/ui"
)

// startLayout is how a form's field holds a date with its time.
const startLayout = "2006-01-02T15:04"

// managed is the tournament in the path, if the player may edit it.
func (s *server) managed(c echo.Context) (model.Tournament, error) {
	return s.DB.Tournaments.Managed(c.Request().Context(), request.TournamentID(c), request.Player(c).ID)
}

func (s *server) editForm(c echo.Context) error {
	t, err := s.managed(c)
	if err != nil {
		return err
	}
	var form ui.Form
	if !t.Starts.IsZero() {
		zone, err := t.Zone.Location()
		if err != nil {
			return err
		}
		form.Typed = t.Starts.In(zone).Format(startLayout)
	}
	t.SwissRounds = cmp.Or(t.SwissRounds, usualSwissRounds)
	return s.Show(c, view.Edit(t, form))
}

func (s *server) edit(c echo.Context) error {
	t, err := s.managed(c)
	if err != nil {
		return err
	}
	sent, err := c.FormParams()
	if err != nil {
		return err
	}
	keepUnsent(sent, t.TournamentSetup)
	setup, err := readSetup(c)
	if err == nil {
		err = s.DB.Tournaments.EditTournament(c.Request().Context(), t.ID, request.Player(c).ID, setup)
	}
	if err == nil {
		return web.Redirect(c, paths.Tournament(t.ID))
	}
	return s.RefuseStale(c, err, func(problem string) (ui.Page, error) {
		t.TournamentSetup = setup
		return view.Edit(t, ui.Form{Typed: c.FormValue("starts"), Problem: problem}), nil
	})
}

// keepUnsent fills in from the present setup the fields that an edit leaves as they are. One that has a format is a
// whole form, in which a box that is not sent is unticked. Any other changes only what it sends.
func keepUnsent(sent url.Values, present model.TournamentSetup) {
	kept := fieldsOf(present)
	if sent.Has("format") {
		kept = url.Values{"club": kept["club"], "break": kept["break"]}
	}
	if sent.Has("days") || sent.Has("clock") {
		kept.Del("days")
		kept.Del("clock")
	}
	if sent.Has("starts") {
		kept.Del("zone")
	}
	for field, values := range kept {
		if !sent.Has(field) {
			sent[field] = values
		}
	}
}
