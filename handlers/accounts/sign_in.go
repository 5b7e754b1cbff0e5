package accounts

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/cookies"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/accounts"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/ui"
)

func (s *server) signUpForm(c echo.Context) error {
	err := s.checkInvited(c)
	if isUninvited(err) {
		_, reason := failure.Explain(c, err)
		return s.accountForm(c, func(view.AccountForm) ui.Page { return view.Uninvited(reason) })
	}
	if err != nil {
		return err
	}
	return s.accountForm(c, view.SignUp)
}

func (s *server) signInForm(c echo.Context) error { return s.accountForm(c, view.SignIn) }

func (s *server) recoverForm(c echo.Context) error {
	return s.Show(c, view.Recover(purposeOf(c), ""))
}

func (s *server) accountForm(c echo.Context, page func(view.AccountForm) ui.Page) error {
	if request.Player(c).Kind == account.Member {
		return web.Redirect(c, request.NextPath(c))
	}
	form := purposeOf(c)
	if undone := cookies.Get(c, cookies.Undone); undone != "" {
		cookies.Clear(c, cookies.Undone)
		form.Purpose = cmp.Or(form.Purpose, undoneText[undone])
	}
	return s.Show(c, page(form))
}

var undoneText = map[string]i18n.Key{cookies.UndoneForm: "login.undone", cookies.UndonePage: "login.members_page"}

// purposeOf is an empty form, which says what will be done once it has been sent.
func purposeOf(c echo.Context) view.AccountForm {
	pending := web.Pending(c)
	return view.AccountForm{Purpose: pending.Purpose(), Back: pending.Page}
}

func password(c echo.Context, field string) account.Password {
	return account.Password(c.Request().PostFormValue(field))
}

func (s *server) signUp(c echo.Context) error {
	if err := s.checkInvited(c); err != nil {
		return err
	}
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
		return s.refuseAccount(c, err, func(f view.AccountForm) ui.Page {
			return view.Recover(f, c.Request().PostFormValue("code"))
		})
	}
	cookies.ShowRecoveryCode(c, code)
	return s.enter(c, id)
}

func (s *server) refuseAccount(c echo.Context, err error, page func(view.AccountForm) ui.Page) error {
	return s.Refuse(c, err, func(problem string) ui.Page {
		form := purposeOf(c)
		form.Typed, form.Problem = c.FormValue("username"), problem
		return page(form)
	})
}

func (s *server) enter(c echo.Context, id account.ID) error {
	if err := auth.StartSession(c, s.Site, id); err != nil {
		return err
	}
	return s.goOn(c, id)
}

// goOn finishes a sign-in. It moves any games that the player began as a guest to their account, and goes on to
// what they wanted.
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
	return auth.GoOn(c, s.Site, id)
}

func (s *server) signOut(c echo.Context) error {
	cookies.TakeRecoveryCode(c) // one that was never shown is not for the next person
	cookies.TakeToken(c)
	web.ForgetPending(c)
	if player := request.Player(c); player.Kind == account.Member {
		auth.RememberDevice(c, s.Site, account.KeyOf(string(player.Name)))
	}
	if err := auth.EndSession(c, s.Site); err != nil {
		return err
	}
	return web.Redirect(c, "/")
}
