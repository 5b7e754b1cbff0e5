package moderation

import (
	"cmp"
	"errors"
	"strconv"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/handlers/internal/web"
	"zarsiztavla/views"
)

// queueLength is how many of the oldest reports the queue shows.
const queueLength = 200

func (s *server) queue(c echo.Context) error {
	reports, err := s.DB.OpenReports(c.Request().Context(), web.Player(c).ID, queueLength)
	if err != nil {
		return err
	}
	return s.Show(c, views.Queue(reports))
}

func (s *server) log(c echo.Context) error {
	before, err := web.OptionalNumber(c, "before")
	if err != nil {
		return err
	}
	var from club.ActID
	if before != nil {
		from = club.ActID(*before)
	}
	acts, err := s.DB.Log(c.Request().Context(), from, web.PageLength+1)
	if err != nil {
		return err
	}
	return s.Show(c, views.Log(acts[:min(len(acts), web.PageLength)], len(acts) > web.PageLength))
}

// readCase finds the player whom the path is about, and the report if it names one.
func (s *server) readCase(c echo.Context) (account.ID, club.Report, error) {
	id, err := strconv.ParseInt(cmp.Or(c.Param("report"), c.Param("player")), 10, 64)
	if err != nil {
		return 0, club.Report{}, echo.ErrNotFound
	}
	if c.Param("report") == "" {
		return account.ID(id), club.Report{}, nil
	}
	report, err := s.DB.FindReport(c.Request().Context(), web.Player(c).ID, club.ReportID(id))
	return report.Player, report, err
}

func (s *server) dossierPage(c echo.Context, shown views.Case) (views.Page, error) {
	player, report, err := s.readCase(c)
	if err != nil {
		return views.Page{}, err
	}
	var dossierErr, conductErr error
	shown.Report = report
	shown.Dossier, dossierErr = s.DB.Dossier(c.Request().Context(), web.Player(c).ID, player)
	shown.Conduct, conductErr = s.DB.Conduct(c.Request().Context(), player)
	return views.Dossier(shown), errors.Join(dossierErr, conductErr)
}

func (s *server) dossier(c echo.Context) error {
	page, err := s.dossierPage(c, views.Case{Done: c.QueryParam("done") == "on"})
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
	ruling := club.Ruling{Deed: club.Deed(c.FormValue("act")), Player: player, Report: report.ID, Grounds: c.FormValue("reason"), NewName: c.FormValue("name")}
	days, err := web.OptionalNumber(c, "days")
	if days != nil {
		ruling.Days = *days
	}
	if err == nil {
		err = s.DB.Rule(c.Request().Context(), web.Player(c).ID, ruling)
	}
	if err != nil {
		return s.RefuseOn(c, err, func(problem string) (views.Page, error) {
			return s.dossierPage(c, views.Case{Typed: ruling, Problem: problem})
		})
	}
	return web.Redirect(c, web.ReturnPath(c)+"?done=on")
}
