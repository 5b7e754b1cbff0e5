package clubs

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/clubs"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

func readDetails(c echo.Context) (model.ClubDetails, error) {
	listed, err := forms.Switch(c, "listed")
	return model.ClubDetails{Name: c.FormValue("name"), Description: c.FormValue("description"), Listed: listed}, err
}

func (s *server) form(c echo.Context) error { return s.Show(c, view.New(model.ClubDetails{}, "")) }

func (s *server) add(c echo.Context) error {
	details, err := readDetails(c)
	again := func(problem string) ui.Page { return view.New(details, problem) }
	if err != nil {
		return s.Refuse(c, err, again)
	}
	id, err := s.DB.Clubs.AddClub(c.Request().Context(), request.Player(c).ID, details)
	if err != nil {
		return s.Refuse(c, err, again)
	}
	return web.Redirect(c, paths.Club(id))
}

func (s *server) edit(c echo.Context) error {
	details, err := readDetails(c)
	if err != nil {
		return s.answer(c, view.Form{Action: view.Edit, Details: details}, err)
	}
	err = s.DB.Clubs.DescribeClub(c.Request().Context(), clubID(c), request.Player(c).ID, details)
	return s.answer(c, view.Form{Action: view.Edit, Details: details}, err)
}

func (s *server) renew(c echo.Context) error {
	err := s.DB.Clubs.RenewClubLink(c.Request().Context(), clubID(c), request.Player(c).ID)
	return s.answer(c, view.Form{Action: view.Renew}, err)
}

func (s *server) announce(c echo.Context) error {
	form := view.Form{Action: view.Announce, Text: c.FormValue("text")}
	err := s.DB.Clubs.Announce(c.Request().Context(), clubID(c), request.Player(c).ID, form.Text)
	return s.answer(c, form, err)
}

func (s *server) unannounce(c echo.Context) error {
	which, err := forms.RequiredNumber(c, "announcement")
	if err != nil {
		return s.answer(c, view.Form{Action: view.Unannounce}, err)
	}
	err = s.DB.Clubs.DropAnnouncement(c.Request().Context(), clubID(c), request.Player(c).ID, model.AnnouncementID(which))
	return s.answer(c, view.Form{Action: view.Unannounce}, err)
}

func (s *server) setRole(c echo.Context) error {
	role := model.ClubRole(c.FormValue("role"))
	if !role.Inside() && role != model.Banned && role != "" {
		return failure.WithDetail(forms.ErrNotOffered, string(role))
	}
	player := account.KeyOf(c.FormValue("player"))
	if err := s.DB.Clubs.SetRole(c.Request().Context(), clubID(c), request.Player(c).ID, player, role); err != nil {
		return err
	}
	return web.Redirect(c, paths.Club(clubID(c))+"/members")
}

func (s *server) handOn(c echo.Context) error {
	heir := account.KeyOf(c.FormValue("player"))
	err := s.DB.Clubs.HandOnClub(c.Request().Context(), clubID(c), request.Player(c).ID, heir)
	return s.answer(c, view.Form{Action: view.HandOn}, err)
}

// takeDown is a moderator's removal of an announcement.
func (s *server) takeDown(c echo.Context) error {
	which, err := forms.RequiredNumber(c, "announcement")
	form := view.Form{Action: view.TakeDown, Announcement: model.AnnouncementID(which), Text: c.FormValue("reason")}
	if err != nil {
		return s.answer(c, form, err)
	}
	err = s.DB.Moderation.TakeDown(c.Request().Context(), clubID(c), request.Player(c).ID, form.Announcement, form.Text)
	return s.answer(c, form, err)
}
