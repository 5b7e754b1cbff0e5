package clubs

import (
	"errors"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/clubs"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

// listLength is how many listed clubs are shown.
const listLength = 100

func clubID(c echo.Context) model.ClubID { return model.ClubID(c.Param("id")) }

func (s *server) list(c echo.Context) error {
	own, ownErr := s.DB.Clubs.ClubsOf(c.Request().Context(), web.Player(c).ID)
	listed, listedErr := s.DB.Clubs.ListedClubs(c.Request().Context(), listLength)
	if err := errors.Join(ownErr, listedErr); err != nil {
		return err
	}
	return s.Show(c, view.Index(own, listed))
}

// load tells a member who is online.
func (s *server) load(c echo.Context) (model.ClubHome, error) {
	home, err := s.DB.Clubs.Club(c.Request().Context(), clubID(c), web.Player(c).ID, c.FormValue("key"))
	for i, m := range home.Members {
		home.Members[i].Online = home.Role.Inside() && m.Role.Inside() && s.Presence.Online(m.ID, s.Now())
	}
	return home, err
}

func (s *server) club(c echo.Context) error {
	home, err := s.load(c)
	if err != nil {
		return err
	}
	if err := s.SeeEvent(c, game.CompetitionID(home.ID)); err != nil {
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
		form.Problem = problem
		return view.Club(home, form), err
	})
}

func (s *server) join(c echo.Context) error {
	return s.answer(c, view.Form{Action: view.Join}, s.DB.Clubs.JoinClub(c.Request().Context(), clubID(c), web.Player(c).ID, c.FormValue("key")))
}

func (s *server) leave(c echo.Context) error {
	if err := s.DB.Clubs.LeaveClub(c.Request().Context(), clubID(c), web.Player(c).ID); err != nil {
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
