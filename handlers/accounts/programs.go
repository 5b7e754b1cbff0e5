package accounts

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/cookies"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/accounts"
	"zarsiztavla/views/ui"
)

const programsPath = "/settings/programs"

func (s *server) programsPage(c echo.Context, problem string) (ui.Page, error) {
	tokens, err := s.DB.Accounts.Tokens(c.Request().Context(), request.Player(c).ID)
	if err != nil {
		return ui.Page{}, err
	}
	state := view.ProgramsState{
		Tokens: tokens, Bot: request.Player(c).Bot, Revoked: c.QueryParam("done") == "revoked",
		Action: c.Path(), Label: c.FormValue("label"), Problem: problem,
	}
	if request.Seen(c) {
		state.Fresh = cookies.TakeToken(c)
	}
	return view.Programs(state), nil
}

func (s *server) programs(c echo.Context) error {
	page, err := s.programsPage(c, "")
	if err != nil {
		return err
	}
	return s.Show(c, page)
}

func (s *server) refusePrograms(c echo.Context, err error) error {
	return s.RefuseWith(c, err, func(problem string) (ui.Page, error) { return s.programsPage(c, problem) })
}

func (s *server) addToken(c echo.Context) error {
	token, err := s.DB.Accounts.AddToken(c.Request().Context(), request.Player(c).ID, c.FormValue("label"))
	if err != nil {
		return s.refusePrograms(c, err)
	}
	cookies.ShowToken(c, token)
	return web.Redirect(c, programsPath)
}

func (s *server) revokeToken(c echo.Context) error {
	id, err := forms.RequiredNumber(c, "token")
	if err != nil {
		return s.refusePrograms(c, err)
	}
	if err := s.DB.Accounts.RevokeToken(c.Request().Context(), request.Player(c).ID, account.TokenID(id)); err != nil {
		return s.refusePrograms(c, err)
	}
	return web.Redirect(c, programsPath+"?done=revoked")
}

func (s *server) declareBot(c echo.Context) error {
	id := request.Player(c).ID
	err := auth.Guess(c, s.Site, ratelimit.Key{Player: id}, func() error {
		return s.DB.Accounts.DeclareBot(c.Request().Context(), id, password(c, "current"))
	})
	if err != nil {
		return s.refusePrograms(c, err)
	}
	return web.Redirect(c, programsPath+"#bot")
}
