package handlers

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/views"
	"zarsiztavla/views/i18n"
)

func (s *server) signUpForm(c echo.Context) error { return s.accountForm(c, views.SignUp) }

func (s *server) signInForm(c echo.Context) error { return s.accountForm(c, views.SignIn) }

func (s *server) recoverForm(c echo.Context) error { return s.show(c, views.Recover(views.Form{})) }

func (s *server) accountForm(c echo.Context, page func(views.Form) views.Page) error {
	if playerOf(c).Kind == account.Member {
		return redirect(c, nextPath(c))
	}
	var form views.Form
	if cookieValue(c, undoneCookie) != "" {
		clearCookie(c, undoneCookie)
		form.Problem = languageOf(c).Say("login.undone", i18n.Args{})
	}
	return s.show(c, page(form))
}

func password(c echo.Context, field string) account.Password {
	return account.Password(c.Request().PostFormValue(field))
}

func (s *server) signUp(c echo.Context) error {
	if err := s.charge(c, newPlayers); err != nil {
		return s.refuseAccount(c, err, views.SignUp)
	}
	id, code, err := s.db.SignUp(c.Request().Context(), c.FormValue("username"), password(c, "password"))
	if err != nil {
		return s.refuseAccount(c, err, views.SignUp)
	}
	if chosen := preferencesOf(c); len(chosen) > 0 {
		if err := s.db.SetPreferences(c.Request().Context(), id, chosen); err != nil {
			return err
		}
	}
	showOnce(c, code)
	return s.enter(c, id)
}

func (s *server) signIn(c echo.Context) error {
	var proof db.Proof
	name := account.KeyOf(c.FormValue("username"))
	err := s.guess(c, spender{name: name}, func() (err error) {
		proof, err = s.db.Authenticate(c.Request().Context(), name, password(c, "password"))
		return err
	})
	if err == nil {
		err = s.startSession(c, proof.ID)
	}
	if err == nil {
		if err = s.db.Recheck(c.Request().Context(), proof); err != nil {
			c.Response().Header().Del("Set-Cookie") // nobody else knows the token
		}
	}
	if err != nil {
		return s.refuseAccount(c, err, views.SignIn)
	}
	takeRecoveryCode(c) // one that was never shown is another account's
	return s.goOn(c, proof.ID)
}

func (s *server) recoverAccount(c echo.Context) error {
	var id account.ID
	name, code := account.KeyOf(c.FormValue("username")), account.RecoveryCode(c.Request().PostFormValue("code"))
	err := s.guess(c, spender{name: name, code: true}, func() (err error) {
		id, code, err = s.db.Recover(c.Request().Context(), name, code, password(c, "password"))
		return err
	})
	if err != nil {
		return s.refuseAccount(c, err, views.Recover)
	}
	showOnce(c, code)
	return s.enter(c, id)
}

func (s *server) refuseAccount(c echo.Context, err error, page func(views.Form) views.Page) error {
	return s.refuse(c, err, func(problem string) views.Page {
		return page(views.Form{Typed: c.FormValue("username"), Code: c.Request().PostFormValue("code"), Problem: problem})
	})
}

func (s *server) enter(c echo.Context, id account.ID) error {
	if err := s.startSession(c, id); err != nil {
		return err
	}
	return s.goOn(c, id)
}

// goOn gives a player who has signed in any games that they began as a guest, and leads
// to where they were heading.
func (s *server) goOn(c echo.Context, id account.ID) error {
	s.rememberDevice(c, account.KeyOf(c.FormValue("username")))
	if before := playerOf(c); before.Kind == account.Guest {
		if err := s.db.AdoptGuest(c.Request().Context(), before.ID, id); err != nil {
			return err
		}
	}
	if err := s.adoptProgress(c, id); err != nil {
		return err
	}
	return redirect(c, nextPath(c))
}

func (s *server) signOut(c echo.Context) error {
	takeRecoveryCode(c) // one that was never shown is not for the next person
	if player := playerOf(c); player.Kind == account.Member {
		s.rememberDevice(c, account.KeyOf(string(player.Name)))
	}
	if err := s.endSession(c); err != nil {
		return err
	}
	return redirect(c, "/")
}
