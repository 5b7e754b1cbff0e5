package clubs

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/handlers/internal/web"
	"zarsiztavla/views"
)

func readDetails(c echo.Context) (club.Details, error) {
	listed, err := web.Switch(c, "listed")
	return club.Details{Name: c.FormValue("name"), Description: c.FormValue("description"), Listed: listed}, err
}

func (s *server) form(c echo.Context) error { return s.Show(c, views.NewClub(club.Details{}, "")) }

func (s *server) add(c echo.Context) error {
	details, err := readDetails(c)
	var id club.ID
	if err == nil {
		id, err = s.DB.AddClub(c.Request().Context(), web.Player(c).ID, details)
	}
	if err != nil {
		return s.Refuse(c, err, func(problem string) views.Page { return views.NewClub(details, problem) })
	}
	return web.Redirect(c, views.ClubPath(id))
}

func (s *server) edit(c echo.Context) error {
	details, err := readDetails(c)
	if err == nil {
		err = s.DB.DescribeClub(c.Request().Context(), clubID(c), web.Player(c).ID, details)
	}
	return s.answer(c, views.ClubForm{Action: views.EditClub, Details: details}, err)
}

func (s *server) renew(c echo.Context) error {
	return s.answer(c, views.ClubForm{Action: views.RenewLink}, s.DB.RenewClubLink(c.Request().Context(), clubID(c), web.Player(c).ID))
}

func (s *server) announce(c echo.Context) error {
	form := views.ClubForm{Action: views.Announce, Text: c.FormValue("text")}
	return s.answer(c, form, s.DB.Announce(c.Request().Context(), clubID(c), web.Player(c).ID, form.Text))
}

func (s *server) unannounce(c echo.Context) error {
	which, err := web.RequiredNumber(c, "announcement")
	if err == nil {
		err = s.DB.DropAnnouncement(c.Request().Context(), clubID(c), web.Player(c).ID, club.AnnouncementID(which))
	}
	return s.answer(c, views.ClubForm{Action: views.Unannounce}, err)
}

func (s *server) setRole(c echo.Context) error {
	role := club.Role(c.FormValue("role"))
	if !role.Inside() && role != club.Banned && role != "" {
		return web.WithDetail(web.ErrNotOffered, string(role))
	}
	if err := s.DB.SetRole(c.Request().Context(), clubID(c), web.Player(c).ID, account.KeyOf(c.FormValue("player")), role); err != nil {
		return err
	}
	return web.Redirect(c, views.ClubPath(clubID(c))+"/members")
}

func (s *server) handOn(c echo.Context) error {
	err := s.DB.HandOnClub(c.Request().Context(), clubID(c), web.Player(c).ID, account.KeyOf(c.FormValue("player")))
	return s.answer(c, views.ClubForm{Action: views.HandOnClub}, err)
}

// takeDown is a moderator's removal of an announcement.
func (s *server) takeDown(c echo.Context) error {
	which, err := web.RequiredNumber(c, "announcement")
	form := views.ClubForm{Action: views.TakeDown, Announcement: club.AnnouncementID(which), Text: c.FormValue("reason")}
	if err == nil {
		err = s.DB.TakeDown(c.Request().Context(), clubID(c), web.Player(c).ID, form.Announcement, form.Text)
	}
	return s.answer(c, form, err)
}
