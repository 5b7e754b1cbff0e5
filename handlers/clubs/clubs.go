package clubs

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/clubs"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

func clubID(c echo.Context) model.ClubID { return model.ClubID(c.Param("id")) }

func (s *server) list(c echo.Context) error {
	own, err := s.DB.Clubs.ClubsOf(c.Request().Context(), request.Player(c).ID)
	if err != nil {
		return err
	}
	page, err := forms.Page(c, "page", web.PageLength)
	if err != nil {
		return err
	}
	listed, err := s.DB.Clubs.ListedClubs(c.Request().Context(), page)
	if err != nil {
		return err
	}
	return s.Show(c, view.Index(own, listed))
}

// load is the club in the path. Only its members are told which of them are online.
func (s *server) load(c echo.Context) (model.ClubHome, error) {
	var pages model.ClubPages
	var err error
	if pages.Tournaments, err = forms.Page(c, "page", model.ClubPageLength); err != nil {
		return model.ClubHome{}, err
	}
	if pages.Announcements, err = forms.Page(c, "news", model.ClubPageLength); err != nil {
		return model.ClubHome{}, err
	}
	home, err := s.DB.Clubs.ClubAt(c.Request().Context(), clubID(c), request.Player(c).ID, c.FormValue("key"), pages)
	if err != nil {
		return model.ClubHome{}, err
	}
	for i, m := range home.Members {
		home.Members[i].Online = home.Role.Inside() && m.Role.Inside() && s.Presence.Online(m.ID, s.Now())
	}
	return home, nil
}

func (s *server) club(c echo.Context) error {
	home, err := s.load(c)
	if err != nil {
		return err
	}
	if err := s.SeeCompetition(c, game.CompetitionID(home.ID)); err != nil {
		return err
	}
	return s.Show(c, view.Club(home, view.Form{Action: view.Action(c.QueryParam("done"))}))
}

// answer shows the club and says what was done, or else why it was not.
func (s *server) answer(c echo.Context, form view.Form, refusal error) error {
	if refusal == nil {
		return web.Redirect(c, paths.Club(clubID(c))+"?done="+string(form.Action))
	}
	return s.RefuseWith(c, refusal, func(problem string) (ui.Page, error) {
		home, err := s.load(c)
		if err != nil {
			return ui.Page{}, err
		}
		form.Problem = problem
		return view.Club(home, form), nil
	})
}

func (s *server) join(c echo.Context) error {
	err := s.DB.Clubs.JoinClub(c.Request().Context(), clubID(c), request.Player(c).ID, c.FormValue("key"))
	return s.answer(c, view.Form{Action: view.Join}, err)
}

func (s *server) leave(c echo.Context) error {
	if err := s.DB.Clubs.LeaveClub(c.Request().Context(), clubID(c), request.Player(c).ID); err != nil {
		return err
	}
	return web.Redirect(c, "/clubs")
}

func (s *server) members(c echo.Context) error {
	home, err := s.load(c)
	if err != nil {
		return err
	}
	if !home.Open() {
		return model.ErrNotMember
	}
	return s.Show(c, view.Members(home))
}
