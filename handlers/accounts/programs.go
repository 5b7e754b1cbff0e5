package accounts

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/accounts"
	"zarsiztavla/views/ui"
)

const programsPath = "/settings/programs"

func (s *server) programsPage(c echo.Context, problem string) (ui.Page, error) {
	tokens, err := s.DB.Accounts.Tokens(c.Request().Context(), web.Player(c).ID)
	state := view.ProgramsState{
		Tokens: tokens, Bot: web.Player(c).Bot, Revoked: c.QueryParam("done") == "revoked",
		Action: c.Path(), Label: c.FormValue("label"), Problem: problem,
	}
	if web.Seen(c) {
		state.Fresh = web.TakeToken(c)
	}
	return view.Programs(state), err
}

func (s *server) programs(c echo.Context) error {
	page, err := s.programsPage(c, "")
	if err != nil {
		return err
	}
	return s.Show(c, page)
}

func (s *server) answerPrograms(c echo.Context, refusal error, query string) error {
	if refusal != nil {
		return s.RefuseWith(c, refusal, func(problem string) (ui.Page, error) { return s.programsPage(c, problem) })
	}
	return web.Redirect(c, programsPath+query)
}

func (s *server) addToken(c echo.Context) error {
	token, err := s.DB.Accounts.AddToken(c.Request().Context(), web.Player(c).ID, c.FormValue("label"))
	if err == nil {
		web.ShowToken(c, token)
	}
	return s.answerPrograms(c, err, "")
}

func (s *server) revokeToken(c echo.Context) error {
	id, err := web.RequiredNumber(c, "token")
	if err == nil {
		err = s.DB.Accounts.RevokeToken(c.Request().Context(), web.Player(c).ID, account.TokenID(id))
	}
	return s.answerPrograms(c, err, "?done=revoked")
}

func (s *server) declareBot(c echo.Context) error {
	id := web.Player(c).ID
	err := auth.Guess(c, s.Site, ratelimit.Key{Player: id}, func() error { return s.DB.Accounts.DeclareBot(c.Request().Context(), id, password(c, "current")) })
	return s.answerPrograms(c, err, "#bot")
}
