package admin

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers/cookies"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/admin"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

func (s *server) members(c echo.Context) error {
	ctx, typed := c.Request().Context(), c.QueryParam("q")
	found, err := s.DB.Players.Summaries(ctx, typed, web.PageLength)
	if err != nil {
		return err
	}
	staff, err := s.DB.Players.Staff(ctx)
	if err != nil {
		return err
	}
	return s.Show(c, view.Members(typed, found, staff))
}

// loadMember finds the member in the path.
func (s *server) loadMember(c echo.Context) (model.MemberSummary, error) {
	id, err := strconv.ParseInt(c.Param("player"), 10, 64)
	if err != nil {
		return model.MemberSummary{}, echo.ErrNotFound
	}
	return s.DB.Players.Summary(c.Request().Context(), account.ID(id))
}

func (s *server) member(c echo.Context) error {
	member, err := s.loadMember(c)
	if err != nil {
		return err
	}
	form := view.Form{Act: view.Act(c.QueryParam("done"))}
	if request.Seen(c) {
		form.Code = cookies.TakeIssuedCode(c, member.ID)
	}
	return s.Show(c, view.Member(member, form))
}

// actOnMember asks for the password, does an act on the member in the path, and shows their page.
func (s *server) actOnMember(c echo.Context, act func(admin, member account.ID) error) error {
	member, err := s.loadMember(c)
	if err != nil {
		return err
	}
	again := func(problem string) ui.Page { return view.Member(member, view.Form{Act: actOf(c), Problem: problem}) }
	if err := s.checkPassword(c); err != nil {
		return s.Refuse(c, err, again)
	}
	if err := act(request.Player(c).ID, member.ID); err != nil {
		return s.Refuse(c, err, again)
	}
	return web.Redirect(c, paths.AdminMember(member.ID)+"?done="+string(actOf(c)))
}

func (s *server) issueCode(c echo.Context) error {
	return s.actOnMember(c, func(admin, member account.ID) error {
		code, err := s.DB.Moderation.IssueRecoveryCode(c.Request().Context(), admin, member)
		if err != nil {
			return err
		}
		cookies.ShowIssuedCode(c, member, code)
		return nil
	})
}

func (s *server) setModerator(is bool) echo.HandlerFunc {
	return func(c echo.Context) error {
		return s.actOnMember(c, func(admin, member account.ID) error {
			return s.DB.Moderation.SetModeratorAs(c.Request().Context(), admin, member, is)
		})
	}
}
