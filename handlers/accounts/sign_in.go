package accounts

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/cookies"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/accounts"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

func (s *server) signUpForm(c echo.Context) error { return s.accountForm(c, view.SignUp) }

func (s *server) signInForm(c echo.Context) error { return s.accountForm(c, view.SignIn) }

func (s *server) recoverForm(c echo.Context) error {
	return s.Show(c, view.Recover(ui.Form{}, ""))
}

func (s *server) accountForm(c echo.Context, page func(ui.Form) ui.Page) error {
	if request.Player(c).Kind == account.Member {
		return web.Redirect(c, request.NextPath(c))
	}
	var form ui.Form
	if cookies.Get(c, cookies.Undone) != "" {
		cookies.Clear(c, cookies.Undone)
		form.Problem = request.Language(c).Say("login.undone", i18n.Args{})
	}
	return s.Show(c, page(form))
}

func password(c echo.Context, field string) account.Password {
	return account.Password(c.Request().PostFormValue(field))
}

func (s *server) signUp(c echo.Context) error {
	if err := s.Charge(c, ratelimit.NewPlayers); err != nil {
		return s.refuseAccount(c, err, view.SignUp)
	}
	id, code, err := s.DB.Accounts.SignUp(c.Request().Context(), c.FormValue("username"), password(c, "password"))
	if err != nil {
		return s.refuseAccount(c, err, view.SignUp)
	}
	if chosen := request.Preferences(c); len(chosen) > 0 {
		if err := s.DB.Accounts.SetPreferences(c.Request().Context(), id, chosen); err != nil {
			return err
		}
	}
	cookies.ShowRecoveryCode(c, code)
	return s.enter(c, id)
}

func (s *server) signIn(c echo.Context) error {
	var proof db.Proof
	name := account.KeyOf(c.FormValue("username"))
	err := auth.Guess(c, s.Site, ratelimit.Key{Name: name}, func() (err error) {
		proof, err = s.DB.Authenticate(c.Request().Context(), name, password(c, "password"))
		return err
	})
	if err != nil {
		return s.refuseAccount(c, err, view.SignIn)
	}
	if err := auth.StartSession(c, s.Site, proof.ID); err != nil {
		return s.refuseAccount(c, err, view.SignIn)
	}
	if err := s.DB.Recheck(c.Request().Context(), proof); err != nil {
		c.Response().Header().Del("Set-Cookie") // nobody else knows the token
		return s.refuseAccount(c, err, view.SignIn)
	}
	cookies.TakeRecoveryCode(c) // one that was never shown is another account's
	return s.goOn(c, proof.ID)
}

func (s *server) recoverAccount(c echo.Context) error {
	var id account.ID
	name, code := account.KeyOf(c.FormValue("username")), account.RecoveryCode(c.Request().PostFormValue("code"))
	err := auth.Guess(c, s.Site, ratelimit.Key{Name: name, Code: true}, func() (err error) {
		id, code, err = s.DB.Accounts.Recover(c.Request().Context(), name, code, password(c, "password"))
		return err
	})
	if err != nil {
		return s.refuseAccount(c, err, func(f ui.Form) ui.Page {
			return view.Recover(f, c.Request().PostFormValue("code"))
		})
	}
	cookies.ShowRecoveryCode(c, code)
	return s.enter(c, id)
}

func (s *server) refuseAccount(c echo.Context, err error, page func(ui.Form) ui.Page) error {
	return s.Refuse(c, err, func(problem string) ui.Page {
		return page(ui.Form{Typed: c.FormValue("username"), Problem: problem})
	})
}

func (s *server) enter(c echo.Context, id account.ID) error {
	if err := auth.StartSession(c, s.Site, id); err != nil {
		return err
	}
	return s.goOn(c, id)
}

// goOn finishes a sign-in. It moves any games that the player began as a guest to their account, and redirects to the
// page that they wanted.
func (s *server) goOn(c echo.Context, id account.ID) error {
	auth.RememberDevice(c, s.Site, account.KeyOf(c.FormValue("username")))
	if before := request.Player(c); before.Kind == account.Guest {
		if err := s.DB.Accounts.AdoptGuest(c.Request().Context(), before.ID, id); err != nil {
			return err
		}
	}
	if err := s.AdoptProgress(c, id); err != nil {
		return err
	}
	return web.Redirect(c, s.acceptOnTheWay(c, id))
}

// acceptOnTheWay accepts the challenge that the player has signed in for, if any, and returns where
// to go. If it cannot be accepted, its own page says why or asks again.
func (s *server) acceptOnTheWay(c echo.Context, id account.ID) string {
	challenge, asked := paths.ToAccept(request.NextPath(c))
	if !asked {
		return request.NextPath(c)
	}
	if s.Charge(c, ratelimit.NewGames) != nil {
		return paths.Challenge(challenge)
	}
	game, err := s.DB.Challenges.Accept(c.Request().Context(), challenge, id)
	if err != nil {
		return paths.Challenge(challenge)
	}
	return paths.Game(game)
}

func (s *server) signOut(c echo.Context) error {
	cookies.TakeRecoveryCode(c) // one that was never shown is not for the next person
	cookies.TakeToken(c)
	if player := request.Player(c); player.Kind == account.Member {
		auth.RememberDevice(c, s.Site, account.KeyOf(string(player.Name)))
	}
	if err := auth.EndSession(c, s.Site); err != nil {
		return err
	}
	return web.Redirect(c, "/")
}
