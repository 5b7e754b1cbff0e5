package moderation

import (
	"cmp"
	"strconv"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/moderation"
	"zarsiztavla/views/ui"
)

// queueLength is how many of the oldest reports the queue shows.
const queueLength = 200

func (s *server) queue(c echo.Context) error {
	reports, err := s.DB.Moderation.OpenReports(c.Request().Context(), request.Player(c).ID, queueLength)
	if err != nil {
		return err
	}
	return s.Show(c, view.Queue(reports))
}

func (s *server) log(c echo.Context) error {
	before, err := forms.OptionalNumber(c, "before")
	if err != nil {
		return err
	}
	var from model.ModActionID
	if before != nil {
		from = model.ModActionID(*before)
	}
	acts, err := s.DB.Moderation.Log(c.Request().Context(), from, web.PageLength+1)
	if err != nil {
		return err
	}
	return s.Show(c, view.Log(acts[:min(len(acts), web.PageLength)], len(acts) > web.PageLength))
}

// readCase finds the player whom the path is about, and the report if it names one.
func (s *server) readCase(c echo.Context) (account.ID, model.Report, error) {
	id, err := strconv.ParseInt(cmp.Or(c.Param("report"), c.Param("player")), 10, 64)
	if err != nil {
		return 0, model.Report{}, echo.ErrNotFound
	}
	if c.Param("report") == "" {
		return account.ID(id), model.Report{}, nil
	}
	report, err := s.DB.Moderation.FindReport(c.Request().Context(), request.Player(c).ID, model.ReportID(id))
	return report.Player, report, err
}

func (s *server) dossierPage(c echo.Context, shown view.Case) (ui.Page, error) {
	player, report, err := s.readCase(c)
	if err != nil {
		return ui.Page{}, err
	}
	shown.Report = report
	shown.Dossier, err = s.DB.Moderation.Dossier(c.Request().Context(), request.Player(c).ID, player)
	if err != nil {
		return ui.Page{}, err
	}
	shown.Conduct, err = s.DB.Moderation.Conduct(c.Request().Context(), player)
	if err != nil {
		return ui.Page{}, err
	}
	return view.Dossier(shown), nil
}

func (s *server) dossier(c echo.Context) error {
	page, err := s.dossierPage(c, view.Case{Done: c.QueryParam("done") == "on"})
	if err != nil {
		return err
	}
	return s.Show(c, page)
}

func (s *server) rule(c echo.Context) error {
	player, report, err := s.readCase(c)
	if err != nil {
		return err
	}
	ruling := model.ModRequest{
		Kind: model.ModActionKind(c.FormValue("act")), Player: player, Report: report.ID,
		Reason: c.FormValue("reason"), NewName: c.FormValue("name"),
	}
	again := func(problem string) (ui.Page, error) {
		return s.dossierPage(c, view.Case{Typed: ruling, Problem: problem})
	}
	days, err := forms.OptionalNumber(c, "days")
	if err != nil {
		return s.RefuseStale(c, err, again)
	}
	if days != nil {
		ruling.Days = *days
	}
	if err := s.DB.Moderation.Rule(c.Request().Context(), request.Player(c).ID, ruling); err != nil {
		return s.RefuseStale(c, err, again)
	}
	return web.Redirect(c, request.ReturnPath(c)+"?done=on")
}
