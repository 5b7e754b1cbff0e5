package admin

import (
	"log/slog"
	"path"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/admin"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

// chartDays is how many days the charts show.
const chartDays = 30

func (s *server) overviewPage(c echo.Context, form view.Form) (ui.Page, error) {
	ctx := c.Request().Context()
	activity, err := s.DB.Activity(ctx, chartDays)
	if err != nil {
		return ui.Page{}, err
	}
	online, err := s.DB.Players.Crowd(ctx, s.Presence.Everyone(s.Now()))
	if err != nil {
		return ui.Page{}, err
	}
	backlog, err := s.DB.Backlog(ctx)
	if err != nil {
		return ui.Page{}, err
	}
	// The page matters most when a disk is failing, so it shows what cannot be read in red.
	disk, err := s.DB.DiskUse()
	if err != nil {
		slog.Warn("the disk cannot be measured", "error", err)
	}
	backups, err := s.DB.BackupState(ctx, s.Backups)
	if err != nil {
		slog.Warn("the backups cannot be read", "error", err)
	}
	return view.Overview(view.Status{
		Activity: activity, Online: online, Disk: disk, Backups: backups,
		Engine: view.Engine{Turns: int(backlog.Computer), Reviews: int(backlog.Reviews), Threads: s.Pool.Threads()},
	}, form), nil
}

func (s *server) overview(c echo.Context) error {
	page, err := s.overviewPage(c, view.Form{Act: view.Act(c.QueryParam("done"))})
	if err != nil {
		return err
	}
	return s.Show(c, page)
}

// actOf names the act that a request posts to.
func actOf(c echo.Context) view.Act { return view.Act(path.Base(c.Path())) }

func (s *server) refuseOnOverview(c echo.Context, err error) error {
	return s.RefuseWith(c, err, func(problem string) (ui.Page, error) {
		return s.overviewPage(c, view.Form{Act: actOf(c), Problem: problem, Banner: typedBanner(c)})
	})
}

func typedBanner(c echo.Context) model.Banner {
	return model.Banner{Text: c.FormValue("text"), Turkish: c.FormValue("turkish")}
}

func (s *server) setBanner(c echo.Context) error {
	banner, err := model.NewBanner(typedBanner(c))
	if err != nil {
		return s.refuseOnOverview(c, err)
	}
	if banner.Text == "" {
		return s.refuseOnOverview(c, model.ErrNoText)
	}
	return s.replaceBanner(c, banner)
}

func (s *server) clearBanner(c echo.Context) error { return s.replaceBanner(c, model.Banner{}) }

func (s *server) replaceBanner(c echo.Context, banner model.Banner) error {
	if err := s.checkPassword(c); err != nil {
		return s.refuseOnOverview(c, err)
	}
	if err := s.DB.Moderation.SetBannerAs(c.Request().Context(), request.Player(c).ID, banner); err != nil {
		return s.refuseOnOverview(c, err)
	}
	return web.Redirect(c, paths.Admin+"?done="+string(actOf(c)))
}
